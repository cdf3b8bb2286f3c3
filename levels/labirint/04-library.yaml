# Long stacks. One of the bookcases is not what it seems.
version: 1
game: labirint
name: Library
author: Coverdisc
map: |
  +---+   +---+---+---+---+---+---+---+---+
                v                         |
  +   +   +   +   +   +   +   +   +   +   +
  |   |   |   | v |   |   |   |   |   |   |
  +   +   +   +   +   +---+   +   +   +   +
  |   |   |   | v |   |   |   |   |   |   |
  +   +   +   +   +   +   +   +   +   +   +
  |   |   |   | v |   |   |   |   |   | 2 |
  +   +   +---+   +   +   +   +   +   +   +
  |       |       | $     |       |       |
  +   +   +   +   +   +   +   +   +   +   +
  |   |       |   |   |   | a |       |   |
  +   +   +   +   +   +   +   +   +   +   +
  |   |   |   |   |   |   |   |   |   |   |
  +   +   +   +   +---+   +   +---+   +   +
  |   |   |   |   |   |   |   |   | b |   |
  +   +   +   +   +   +   +   +   +   +   +
  |   |   |   |   |   |   |   |   |   |   |
  +   +   +   +   +   +   +   +   +   +   +
  | 1           c           3
  +---+---+---+---+---+---+---+---+   +---+
script:
  - when: {turn: 30}
    do:
      - say: Somewhere a book is pulled, and a bookcase swings round.
      - open: [3, 4, east]
      - open: [5, 4, east]
  - when: {booty: taken}
    do:
      - say: Shelves topple, one after another.
      - open: [2, 7, east]
      - open: [3, 7, east]
      - open: [4, 7, east]
      - open: [5, 7, east]
      - open: [6, 7, east]
