# A garden with few hedges, and a keeper who explains the game.
version: 1
game: labirint
name: First steps
author: Coverdisc
map: |
  +---+---+---+---+   +---+---+---+---+---+
  | 1                 |                 2 |
  +   +---+---+   +   +   +   +---+---+   +
  |   |               |               |   |
  +   +   +   +   +   +   +   +   +   +   +
  |   |     3                         |   |
  +   +   +   +---+   +---+---+   +   +   +
  |           |               |           |
  +   +   +   +   +   +   +   +   +   +   +
  |           |
  +---+---+   +   +   +   +   +   +---+---+
                        $     |           |
  +   +   +   +   +   +   +   +   +   +   +
  |           |               |           |
  +   +   +   +---+---+   +---+   +   +   +
  |   |     ^   <               c     |   |
  +   +   +   +   +   +   +   +   +   +   +
  |   |     >   ^     |               |   |
  +   +---+---+   +   +   +   +---+---+   +
  | b                 |                 a |
  +---+---+---+---+---+   +---+---+---+---+
script:
  - when: start
    do:
      - say: The booty lies somewhere in 10 by 10 cells. Pick a direction to move, and I will say what happens.
  - when: {turn: 4}
    do:
      - say: The graph paper follows your steps and marks the walls you meet.
  - when: {turn: 9}
    do:
      - say: A bomb removes an internal wall. If the wall still stands, it is an external one.
  - when: {turn: 16}
    do:
      - say: Three trap holes carry you elsewhere. Your trail then starts a new fragment, which you can move to fit.
  - when: {turn: 24}
    do:
      - say: No walls for a while? You might be on the one-way path, which ignores the direction you ask for.
  - when: {turn: 32}
    do:
      - say: In this maze the booty is near the middle.
  - when: {booty: taken}
    do:
      - say: Now carry it out. Each side has one exit, and here it is near the middle of the side.
