description: NVIDIA Jetson Orin Nano, on its CPU
device_tree_models: [Orin Nano]
settings:
  backend: litert
  threads: 4
  power:  # the 15 W mode; unverified
    idle_w: 5
    load_w: 15
