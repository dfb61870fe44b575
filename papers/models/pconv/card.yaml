format_version: 1
name: pconv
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
  decoder: grid
thresholds:
  min_score: 0.25
  alert_score: 0.4
  cluster_iou: 0.5
  class_uncertainty: 0.1289
  location_uncertainty: 0.0278
sha256:
  coarse.bin: 4be0c6e6c1a62a683466f403391939699680995d9f7b987c6e24ce855374a5b4
  coarse.tflite: e233cfb86c968e61f99fadcc424bd79c82854180243caa3d16c74c93910847d8
  coarse.xml: a667ecb24c829f5394d77f837d0aa0f0c72e2f665b4234e77b50b012c9206f1f
  model.bin: 7c0ea8ea84ba938f6eb42ce2a767be38cfdd6c494585cec9f549529509611b3c
  model.tflite: ee9441b9e5acace7bb857a7d86cfd7b629549f741196f041041d3dd5fa645177
  model.xml: 815e158e495f60475216f6c143b1d5da93d6f3cf5ea33a9261e8ed1acf9dff1d
about:
  command: skysift train visdrone --steps 6000 --network pconv --out papers/pconv
  data:
  - 'visdrone: 1,742 training and 67 validation pictures of VisDrone2019-DET train and test-dev. AISKYEYE team, Tianjin University.'
  start: random
  training_pictures: 1742
  steps: 6000
  validation_ap50:
    float: 23.4
    litert: 23.0
    openvino: 23.0
  validation_ap50_by_class:
    person: 16.2
    vehicle: 29.8
  uncertainty_calibrated: true
  uncertainty_rule: labels
  terms: For non-commercial use, as VisDrone is for academic use.
  blind_spots:
  - It is briefly trained, for comparison only, and misses most small people. Do not search with it.
