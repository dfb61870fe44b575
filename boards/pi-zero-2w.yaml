description: Raspberry Pi Zero 2 W
device_tree_models: [Raspberry Pi Zero 2 W]
settings:
  backend: litert
  threads: 2
  power:  # idle from CNX Software; load unverified
    idle_w: 0.6
    load_w: 3.0
