format_version: 1
name: dronetv3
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
thresholds:
  min_score: 0.25
  alert_score: 0.4
  cluster_iou: 0.5
  class_uncertainty: 0.0111
  location_uncertainty: 0.0103
sha256:
  model.bin: 21b8ca9daae0db59210806de0ff3ac43fe29949810a746fc229562a25f29b884
  model.tflite: e12fc95b8069a2d57c3a3034e84cedebe07939e989ba0a1d757a413f4655cd9f
  model.xml: aefe2aa15462339d3e47071a0d12ff7b3e106ab712055a438af3e21ac3279018
about:
  command: skysift train visdrone --steps 6000 --network dronetv3 --out papers/dronetv3
  data:
  - 'visdrone: 1,742 training and 67 validation pictures of VisDrone2019-DET train and test-dev. AISKYEYE team, Tianjin University.'
  start: random
  training_pictures: 1742
  steps: 6000
  validation_ap50:
    float: 21.9
    litert: 21.7
    openvino: 21.6
  validation_ap50_by_class:
    person: 13.8
    vehicle: 29.6
  uncertainty_calibrated: true
  uncertainty_rule: labels
  terms: For non-commercial use, as VisDrone is for academic use.
  blind_spots:
  - It is briefly trained, for comparison only, and misses most small people. Do not search with it.
