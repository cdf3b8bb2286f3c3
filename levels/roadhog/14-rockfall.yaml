game: roadhog
name: Rockfall
author: Coverdisc
speed: 2.5
sky: dusk
map: |
  ................
  ................
  ...........OO..P
  .........OOEEEEE
  .........EEEEEEE
  ...........EEEEE
  .............EEE
  ..............EE
  ...............E
  ...............E
  ...............E
  S.............FE
script:
  - when: start
    do:
      - say: A nice flat road for once. Pay no attention to the rumbling.
  - when: {pieces: 4}
    do:
      - say: Rockfall!
      - remove: [9, 3]
      - remove: [10, 3]
      - place: [7, 11, boulder]
      - place: [8, 11, boulder]
      - place: [8, 10, boulder]
  - when: {pieces: 9}
    do:
      - say: And there goes the rest.
      - remove: [11, 2]
      - remove: [12, 2]
      - place: [11, 11, boulder]
      - place: [12, 11, boulder]
      - place: [12, 10, boulder]
