# Three rings of walls. Taking the booty springs the gates.
version: 1
game: labirint
name: The keep
author: Coverdisc
map: |
  +---+---+---+---+---+---+---+---+   +---+
  |                                       |
  +   +---+---+---+---+---+---+---+---+   +
      |               |       |       |   |
  +   +   +   +   +   +   +   +   +   +   +
  |         3 |             c         |   |
  +   +---+   +---+---+---+---+---+   +   +
  |   |       |               |       |   |
  +   +   +   +   +---+   +   +   +   +   +
  | 1 |       | 2 |       |   |       |   |
  +   +---+   +   +   +   +   +   +---+   +
  |   |       |   | $     |   |       |   |
  +   +   +   +   +---+---+   +   +   +   +
  |   |     b                 |       |   |
  +   +   +---+---+---+---+---+   +---+   +
  |   |                       |     v     |
  +   +   +   +   +   +   +   +   +   +   +
  |   |       |       |     <   <   < |
  +   +---+---+---+---+---+---+---+---+   +
  |                     a                 |
  +---+   +---+---+---+---+---+---+---+---+
script:
  - when: {booty: taken}
    do:
      - say: Chains rattle. Gates are rising all over the keep!
      - open: [4, 5, south]
      - open: [4, 6, south]
      - open: [4, 8, south]
      - open: [5, 2, south]
      - open: [5, 0, south]
      - open: [6, 4, east]
      - open: [0, 5, east]
