# Dead ends everywhere, on ground that shakes.
version: 1
game: labirint
name: Knossos
author: Coverdisc
map: |
  +---+---+---+---+---+---+---+---+---+   +
  |         a |   |           |   |       |
  +---+---+   +   +---+   +   +   +   +   +
  | b |               | 3 |               |
  +   +---+   +---+   +   +---+   +   +---+
  |   |   |   |   |       |           |   |
  +   +   +---+   +   +   +   +   +   +   +
              |   |   |   |   |   |   |   |
  +   +---+   +   +   +---+---+   +   +   +
  | v |   |   |   |           | $ |       |
  +   +   +   +   +---+---+   +   +---+   +
  | v |       |       | 2             |   |
  +   +---+   +   +---+---+   +---+---+   +
  | v     |       |   |       |
  +   +   +   +---+   +---+   +---+---+---+
  | >                         |       |   |
  +---+---+---+---+   +   +   +---+   +   +
  | c |   |   |       |   |               |
  +   +   +   +   +---+   +---+   +   +   +
  |               | 1     |       |   |   |
  +---+---+---+---+---+   +---+---+---+---+
script:
  - when: {turn: 40}
    do:
      - say: The ground trembles. Dust falls from the walls.
      - open: [5, 8, east]
      - open: [8, 6, south]
      - open: [0, 0, south]
  - when: {turn: 80}
    do:
      - say: An earthquake! Not every wall you have drawn is still there.
      - open: [0, 8, east]
      - open: [2, 5, east]
      - open: [3, 0, east]
      - open: [5, 3, east]
      - open: [3, 9, east]
      - open: [0, 1, east]
