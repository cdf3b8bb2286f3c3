game: roadhog
name: Mind the gap
author: Coverdisc
speed: 1.5
sky: day
map: |
  ................
  ................
  ...............A
  ...........CCC..
  ................
  ..............P.
  .............PEP
  ............PEEE
  ..........FHEEEE
  ...EE...EEEEEEEE
  ...EE...EEEEEEEE
  S..EEWWWEEEEEEEE
script:
  - when: start
    do:
      - say: A piece cannot hang in the air. Drop your spares into the ravine as scaffolding.
  - when: {pieces: 7}
    do:
      - say: Any piece will do for scaffolding. Fill the ravine level with its banks, then build across.
