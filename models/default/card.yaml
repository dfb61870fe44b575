format_version: 1
name: default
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
  alert_score: 0.45
  cluster_iou: 0.5
  class_uncertainty: 0.02
  location_uncertainty: 0.05
sha256:
  model.bin: 2ab9af4fb4320a5f2944662ce41e2ccdf954f46efcb2307194d2b657fa0bce8a
  model.xml: 12441efd131b88d07a49db3423148268fe97c554b6c99b769f8c054ea7734993
  model.tflite: 0bce58f93fa778afc70e32c70be55782de5ee15636ed336cc816dfaa89ed5c61
about:
  training_pictures: 1549
  steps: 33500
  validation_ap50:
    float: 58.1
    litert: 58.1
    openvino: 57.4
