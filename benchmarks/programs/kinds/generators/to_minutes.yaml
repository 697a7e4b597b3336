function: to_minutes
input:
  - hour: {int: [-5, 70]}
  - minute: {int: [-5, 70]}
  - half: {choice: [am, pm]}
raises: ValueError
