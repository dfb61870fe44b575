format_version: 1
name: plain
classes:
- person
- vehicle
files:
  litert: model.tflite
  openvino: model.xml
input:
  width_px: 640
  height_px: 640
  step_px: 16
decoder: grid
thresholds:
  min_score: 0.25
  alert_score: 0.4
  cluster_iou: 0.5
  class_uncertainty: 0.0148
  location_uncertainty: 0.0049
sha256:
  model.bin: b2afa2dab3a6802ab37a41e6d32359002271438e249a95a54aabdbb5de3a587c
  model.tflite: defee53ee4ff490ad683822cddbd9fbae15f56a406f69c2dcb7f73efcd880104
  model.xml: db3dcd2eb6289dd59063742cf4d95f32ea08ec7946a7d7f546257ec25ad23a12
about:
  command: skysift train visdrone --steps 6000 --from-scratch --out papers/plain
  data:
  - 'visdrone: 1,742 training and 67 validation pictures of VisDrone2019-DET train and test-dev. AISKYEYE team, Tianjin University.'
  start: random
  training_pictures: 1742
  steps: 6000
  validation_ap50:
    float: 37.5
    litert: 37.3
    openvino: 37.3
  validation_ap50_by_class:
    person: 25.9
    vehicle: 48.8
  uncertainty_calibrated: true
  uncertainty_rule: labels
  terms: For non-commercial use, as VisDrone is for academic use.
  blind_spots:
  - It is briefly trained, for comparison only, and misses most small people. Do not search with it.
