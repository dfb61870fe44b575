format_version: 1
name: half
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
  class_uncertainty: 0.0139
  location_uncertainty: 0.0074
sha256:
  model.bin: cbbe584eb86541a0ce5a384ea9b46b8d6e4f48dca0980951c88d4c3eb03f2810
  model.tflite: fb56b8c14784aa4f8bdc75892ce3b5a9dbf892021060e02258ac0f6266d7bba2
  model.xml: 43c940653f535f7f95c5901acc1e9634396e73688870420d249af7d7d3c6ee90
about:
  command: skysift train visdrone --steps 6000 --from-scratch --resolution half --out papers/half
  data:
  - 'visdrone: 1,742 training and 67 validation pictures of VisDrone2019-DET train and test-dev. AISKYEYE team, Tianjin University.'
  start: random
  training_pictures: 1742
  steps: 6000
  validation_ap50:
    float: 29.4
    litert: 29.5
    openvino: 29.3
  validation_ap50_by_class:
    person: 21.1
    vehicle: 37.9
  uncertainty_calibrated: true
  uncertainty_rule: labels
  terms: For non-commercial use, as VisDrone is for academic use.
  blind_spots:
  - It is briefly trained, for comparison only, and misses most small people. Do not search with it.
