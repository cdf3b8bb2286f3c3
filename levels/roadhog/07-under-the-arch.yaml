game: roadhog
name: Under the arch
author: Coverdisc
speed: 1.5
sky: day
map: |
  ................
  ................
  ....CCC.........
  ................
  ................
  ....#.#.........
  ....###.........
  ....###.......M.
  ....###......###
  ....###.....H###
  ....###....T####
  S.........FEEEEE
script:
  - when: start
    do:
      - say: To get under the gatehouse, let a piece fall beside it, then steer sideways before it locks.
  - when: {reaches: [3, 11]}
    do:
      - say: Slide them in from the right, the deepest first. Do not plunge, and keep the archway clear.
