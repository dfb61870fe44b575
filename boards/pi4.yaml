description: Raspberry Pi 4 and Compute Module 4
device_tree_models: [Raspberry Pi 4, Raspberry Pi Compute Module 4]
settings:
  backend: litert
  threads: 3
  power:  # from geerlingguy/sbc-reviews
    idle_w: 1.6
    load_w: 5.0
