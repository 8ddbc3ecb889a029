# Every sheet is drawn at 84 pixels to a cell.
figure:
  cellSize: 84
  pixelated: false
  animations:
    idle: { frames: [0, 1], fps: 2.5 }
    walk: { frames: [2, 0, 3, 0], fps: 8 }
    attack: { frames: [4] }
    hurt: { frames: [5] }

pip:
  extends: figure
  picture: sprites/pip.png
  frame: { width: 224, height: 184 }
  hitbox: { x: 80, y: 56, width: 48, height: 122 }
  animations:
    walk: { frames: [2, 3, 4, 5], fps: 11 }
    jump: { frames: [6] }
    fall: { frames: [7] }
    swing: { frames: [8, 9, 10], fps: 14, loop: false }
    attack: { frames: [6] }
    hurt: { frames: [11] }

# These have no hitbox of their own, so it is the whole of the sprite.
crumple: { extends: figure, picture: sprites/crumple.png, frame: { width: 88, height: 84 } }
tack: { extends: figure, picture: sprites/tack.png, frame: { width: 88, height: 100 } }
dart: { extends: figure, picture: sprites/dart.png, frame: { width: 108, height: 68 } }
blot: { extends: figure, picture: sprites/blot.png, frame: { width: 96, height: 84 } }
miller: { extends: figure, picture: sprites/miller.png, frame: { width: 144, height: 140 } }
clip: { extends: figure, picture: sprites/clip.png, frame: { width: 84, height: 116 } }
moth: { extends: figure, picture: sprites/moth.png, frame: { width: 108, height: 88 } }
stamp: { extends: figure, picture: sprites/stamp.png, frame: { width: 104, height: 124 } }
snip: { extends: figure, picture: sprites/snip.png, frame: { width: 176, height: 244 } }
quill: { extends: figure, picture: sprites/quill.png, frame: { width: 108, height: 100 } }
vellum: { extends: figure, picture: sprites/vellum.png, frame: { width: 116, height: 136 } }
ream: { extends: figure, picture: sprites/ream.png, frame: { width: 104, height: 136 } }
doily: { extends: figure, picture: sprites/doily.png, frame: { width: 112, height: 128 } }
scrap: { extends: figure, picture: sprites/scrap.png, frame: { width: 76, height: 92 } }
memo: { extends: figure, picture: sprites/memo.png, frame: { width: 76, height: 92 } }
parch: { extends: figure, picture: sprites/parch.png, frame: { width: 104, height: 148 } }
