game: roadhog
name: Open sesame
author: Coverdisc
speed: 2
sky: dusk
map: |
  ................
  ..........CCC...
  .............P..
  ...........PEEEP
  ..........EEEEEE
  ..........Er--7E
  ..........E|EE|E
  ........OO-JEE|E
  ........OEEEr-JE
  ........OEEE|EEE
  ........OEEEL-FE
  S.......XEEEEEEE
script:
  - when: start
    do:
      - say: No way in? Build right up to the barrier, and knock.
  - when: {reaches: [8, 11]}
    do:
      - say: Open sesame!
      - remove: [8, 11]
      - remove: [8, 10]
      - remove: [8, 9]
      - remove: [8, 8]
      - remove: [8, 7]
      - remove: [9, 7]
