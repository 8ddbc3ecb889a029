# A puzzle game: crates, ice, plates and gates, with undo, par and a level list.
format: 1
title: Cold Storage
description: Sixteen rooms of fish to be shelved by morning, and one penguin on the night shift.
ending: The last crate is aboard, and the boat leaves on time. Nobody will miss one herring.

undo: true
levelList: true
diagonals: false

hero:
  name: Pim
  sprite: penguin

# A level's par is the fewest moves that solve it.
levels:
  - id: first-shift
    map: maps/first-shift.tmx
    par: 8
    restart: true
    fog: false
    rules:
      - on: enter
        do: [{ say: "Push the crate onto the gold plate, and the gate opens." }]
  - id: round-the-corner
    map: maps/round-the-corner.tmx
    par: 11
    restart: true
    fog: false
    rules:
      - on: enter
        do: [{ say: "A crate can be pushed but never pulled. Undo takes back a slip." }]
  - id: one-at-a-time
    map: maps/one-at-a-time.tmx
    par: 16
    restart: true
    fog: false
    rules:
      - on: enter
        do: [{ say: "Every gold plate needs a crate, and two crates in a row are too heavy." }]
  - id: thin-ice
    map: maps/thin-ice.tmx
    par: 6
    restart: true
    fog: false
    rules:
      - on: enter
        do: [{ say: "On ice you slide until something stops you." }]
  - id: the-rink
    map: maps/the-rink.tmx
    par: 12
    restart: true
    fog: false
  - id: doorstop
    map: maps/doorstop.tmx
    par: 14
    restart: true
    fog: false
    rules:
      - on: enter
        do: [{ say: "Crates do not slide, so they make good brakes." }]
  - id: red-tape
    map: maps/red-tape.tmx
    par: 17
    restart: true
    fog: false
    rules:
      - on: enter
        do: [{ say: "A red plate holds the red gate open for as long as a crate is on it." }]
  - id: elbow-room
    map: maps/elbow-room.tmx
    par: 21
    restart: true
    fog: false
  - id: brake-test
    map: maps/brake-test.tmx
    par: 16
    restart: true
    fog: false
  - id: not-so-fast
    map: maps/not-so-fast.tmx
    par: 24
    restart: true
    fog: false
    rules:
      - on: enter
        do: [{ say: "A crate that is on a plate need not stay there." }]
  - id: three-of-a-kind
    map: maps/three-of-a-kind.tmx
    par: 21
    restart: true
    fog: false
  - id: the-long-way
    map: maps/the-long-way.tmx
    par: 26
    restart: true
    fog: false
  - id: on-loan
    map: maps/on-loan.tmx
    par: 37
    restart: true
    fog: false
    rules:
      - on: enter
        do: [{ say: "There are two crates for three plates." }]
  - id: figure-skating
    map: maps/figure-skating.tmx
    par: 31
    restart: true
    fog: false
  - id: back-door
    map: maps/back-door.tmx
    par: 41
    restart: true
    fog: false
  - id: last-delivery
    map: maps/last-delivery.tmx
    par: 57
    restart: true
    fog: false
    rules:
      - on: enter
        do: [{ say: "The boat is waiting." }]

# An empty text keeps a line out of the log.
text:
  welcome: The arrow keys move, and {key} shows the other keys.
  welcomeTouch: Swipe to move.
  helpMoveFour: "Walk or push in four directions: arrows, numpad or these keys."
  helpMouse: Click a cell to walk there, or a crate beside you to push it.
  helpTouch: Swipe to take a step or to push. Tap a cell to walk there.
  arrived: ""
  won: ""
  doorOpened: ""
  doorClosed: ""
  sealed: The gate opens when every plate of its color has a crate on it.
  block: Crate
  door: Gate
  endWon: Shift over!
