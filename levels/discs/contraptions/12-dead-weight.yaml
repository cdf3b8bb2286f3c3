# A pressure plate. The gate stays up just long enough for someone who knows the way.
version: 1
game: labirint
name: Dead weight
author: Coverdisc
map: |
  +---+---+   +---+---+---+---+---+---+---+
  |           |           |         1   $ |
  +   +---+   +   +---+---+   +   +---+   +
  |   | c     |     b |               |   |
  +---+   +   +   +   +   +---+---+   +---+
  |               |           |           |
  +   +---+   +---+   +   +   +   +---+   +
          |               |       |       |
  +---+   +   +   +   +---+---+   +   +---+
  |                               |       |
  +   +   +---+   +   +   +   +---+   +   +
  |   |               | a     |       |   |
  +   +---+   +   +---+   +   +   +---+   +
  | 2             |               |       |
  +---+   +---+   +   +   +---+   +   +---+
  |       |               |
  +   +   +   +---+---+   +   +---+   +   +
  |             v   <   <   < |           |
  +   +---+   +   +   +---+   +   +---+   +
  |           |                   | 3     |
  +---+---+---+---+---+---+   +---+---+---+
script:
  - when: start
    do:
      - say: The booty is behind a gate in the north-east corner. A plate near the middle lifts it.
      - show: gate
  # The counter holds the rounds that are left before the gate drops.
  - when: {every: 1}
    if: {gate: 1}
    do:
      - add: [gate, -1]
  - when: {every: 1}
    if: {raised: 1}
    unless: {gate: 1}
    do:
      - say: Clang! The gate has dropped.
      - close: [9, 2, north]
      - set: [raised, 0]
  - when: {enters: [4, 4]}
    repeat: true
    do:
      - say: A plate sinks underfoot. Chains rattle, and the gate is up. Run!
      - open: [9, 2, north]
      - set: [gate, 13]
      - set: [raised, 1]
  - when: {enters: [9, 2]}
    unless: {raised: 1}
    repeat: true
    do:
      - say: The gate is just north of here. It is down.
  - when: {enters: [9, 1]}
    unless: {raised: 1}
    repeat: true
    do:
      - say: While the gate is down, this floor is a spring. It throws you next to the plate.
      - send: [4, 5]
  - when: {booty: taken}
    do:
      - say: A draught blows from the west. It might be a way down.
