kama:
  picture: sprites/things.png
  frame: { width: 64, height: 64 }
  cellSize: 84
  pixelated: false
  animations: { idle: { frames: [0, 0, 1, 2, 3], fps: 8 } }

jam-tart: { extends: kama, animations: { idle: { frames: [4] } } }
tea: { extends: kama, animations: { idle: { frames: [5] } } }
cracker: { extends: kama, animations: { idle: { frames: [6] } } }
spectacles: { extends: kama, animations: { idle: { frames: [7] } } }
keep-key: { extends: kama, animations: { idle: { frames: [8] } } }
thick-soles: { extends: kama, animations: { idle: { frames: [9] } } }
big-heart: { extends: kama, animations: { idle: { frames: [10] } } }
live-wire: { extends: kama, animations: { idle: { frames: [11] } } }
heavy-hand: { extends: kama, animations: { idle: { frames: [12] } } }
ink: { extends: kama, animations: { idle: { frames: [13] } } }
star: { extends: kama, animations: { idle: { frames: [14] } } }
confetti: { extends: kama, animations: { idle: { frames: [15] } } }
