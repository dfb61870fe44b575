description: Raspberry Pi 5 and Compute Module 5
device_tree_models: [Raspberry Pi 5, Raspberry Pi Compute Module 5]
settings:
  backend: litert
  threads: 3
  power:  # from geerlingguy/sbc-reviews
    idle_w: 2.8
    load_w: 9.7
