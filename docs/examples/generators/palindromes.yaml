input:
  - n: {int: [1, 50]}
  - phrases: {repeat: n, text: [1, 80], chars: "letters áàâãéêíóôõúüçÁÀÂÃÉÊÍÓÔÕÚÜÇ digits .,!?-"}
examples:
  - "2\nSocorram-me, subi no ônibus em Marrocos!\nbom dia\n"
