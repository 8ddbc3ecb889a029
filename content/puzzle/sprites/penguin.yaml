penguin:
  picture: sprites/penguin.png
  frame: { width: 16, height: 16 }
  animations:
    idle: { frames: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1], fps: 4 }
    walk: { frames: [2, 0, 3, 0], fps: 12 }
