description: Intel N100-class computer
settings:
  backend: openvino
  threads: 3
  power:  # unverified
    idle_w: 6
    load_w: 20
