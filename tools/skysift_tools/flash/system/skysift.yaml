# skysift's settings. They are read at power-on, and an upgrade never changes this file.
# To use a line, delete its "# ". Indent with spaces, not tabs. docs/configuration.md lists every setting.

camera:
  # A fixed camera's angle: -90 is straight down, 0 is the horizon. Measure it: finds have
  # no coordinates without it. Leave it out only if a gimbal reports its angles.
  # pitch_deg: -90

  # Which way it faces, in degrees to the right of the nose.
  # yaw_deg: 0

  # Camera Module 3 and the AI Camera are recognised. For another, name the lens: pi-v1, pi-v2,
  # pi-hq-6mm, pi-hq-16mm, pi-gs-6mm or pi-gs-16mm. Or give the degrees across the picture.
  # lens: pi-v2
  # hfov_deg: 62

# The autopilot's port and rate, if they are not the board's usual port at 921600.
# link: /dev/ttyUSB0,57600

# The most watts that this computer may draw on average. There is no limit unless you set one.
# power_budget_w: 6
