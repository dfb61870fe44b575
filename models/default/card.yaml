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
about:
  training_pictures: 1549
  steps: 21750
  validation_ap50:
    float: 56.5
    litert: 55.9
    openvino: 53.7
