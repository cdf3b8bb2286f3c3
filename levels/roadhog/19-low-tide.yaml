game: roadhog
name: Low tide
author: Coverdisc
speed: 2.5
sky: dawn
map: |
  ................
  ................
  .............CCC
  ................
  ................
  ..............M.
  .............EEE
  ............OEEE
  ............EEEE
  ....EEEWWWWWEEEE
  ...EEEEWWWWWFEEE
  S..EEEEEEEEEEEEE
script:
  - when: start
    do:
      - say: The sea cave is under water, but the tide is on the turn. Keep the sea clear of spares.
  - when: {pieces: 7}
    do:
      - say: The tide is going out.
      - remove: [7, 9]
      - remove: [8, 9]
      - remove: [9, 9]
      - remove: [10, 9]
      - remove: [11, 9]
  - when: {pieces: 13}
    do:
      - say: Low water. Down to the beach!
      - remove: [7, 10]
      - remove: [8, 10]
      - remove: [9, 10]
      - remove: [10, 10]
      - remove: [11, 10]
