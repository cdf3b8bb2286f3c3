game: roadhog
name: Hairpin pass
author: Coverdisc
speed: 2
bag: {curve: 1}
sky: day
map: |
  ................
  .............CCC
  ................
  ..............P.
  ............FHEP
  ...........OEEEE
  ..........OEEEEE
  .........EEEEEEE
  ........EEEEEEEE
  .....PEEEEEEEEEE
  ...OEEEEEEEEEEEE
  S..EEEEEEEEEEEEE
script:
  - when: start
    do:
      - say: Nothing but curves up here. To gain ground without gaining height, you must dip as well as climb.
