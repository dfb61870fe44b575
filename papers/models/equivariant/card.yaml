format_version: 1
name: equivariant
classes:
- person
- vehicle
files:
  litert: model.tflite
  openvino: model.xml
input:
  width_px: 640
  height_px: 640
  step_px: 32
decoder: grid
coarse:
  files:
    litert: coarse.tflite
    openvino: coarse.xml
  decoder: grid-low-band
thresholds:
  min_score: 0.25
  alert_score: 0.4
  cluster_iou: 0.5
  class_uncertainty: 0.0465
  location_uncertainty: 0.0199
sha256:
  coarse.bin: 9d04a6b2aae96241941f051048bcef86c3f55c37970ff75800a53868e2e9b2f8
  coarse.tflite: 0e900aaadfb4742720e5c8ebefa9420b90e6fbe5634d1224d405949cfb08bcf6
  coarse.xml: 08fa4f8f482d027c70078aa7b2660d899bc4d62b2170a7cfe4f9c99faa8d885e
  model.bin: 0fe130e3fef1a5346385196ffea63830152eab0ed3f642a7d8ed998d59b13338
  model.tflite: 961966353b6d57c52d46c970cf84ace5aac243b9fbeb966adc0a01b9cb06524c
  model.xml: db4d6827c8114f7769632976e074b8be6ddf2a1fbb4b21312a33002136f1fbbd
about:
  command: skysift train visdrone --steps 6000 --network equivariant --out papers/equivariant
  data:
  - 'visdrone: 1,742 training and 67 validation pictures of VisDrone2019-DET train and test-dev. AISKYEYE team, Tianjin University.'
  start: random
  training_pictures: 1742
  steps: 6000
  validation_ap50:
    float: 19.6
    litert: 19.6
    openvino: 19.6
  validation_ap50_by_class:
    person: 13.6
    vehicle: 25.5
  uncertainty_calibrated: true
  uncertainty_rule: labels
  terms: For non-commercial use, as VisDrone is for academic use.
  blind_spots:
  - It is briefly trained, for comparison only, and misses most small people. Do not search with it.
