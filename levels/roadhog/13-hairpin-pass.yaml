game: roadhog
name: Hairpin pass
author: Coverdisc
speed: 2
bag: {curve: 1}
sky: dawn
map: |
  ................
  .CC.............
  CCCC............
  ..............P.
  ............FHEP
  ...........OEEEE
  ..........OEEEEE
  .........EEEEEEE
  ........EEEEOEEE
  .....PEEEEEEEEEE
  ...OEEEEEEEEEEOE
  S..EEEEEOEEEEEEE
script:
  - when: start
    do:
      - say: Nothing but curves up here. To gain ground without gaining height, you must dip as well as climb.
