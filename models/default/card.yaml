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
  alert_score: 0.4
  cluster_iou: 0.5
  class_uncertainty: 0.02
  location_uncertainty: 0.05
sha256:
  model.bin: 3ba60e103035468b6efe5d05a6ee8c967eb21ff06875dd26596c5c0e7599b0f7
  model.xml: 8dc0a785496a128ecf51e7746b68f407df5a650298ab79ad2a07404df3ae378f
  model.tflite: 6ff9d9455c8de6e33f6b5ee88699061bdd56b03a7626b53a2e17cc90e743bdbe
about:
  training_pictures: 1549
  steps: 40000
  validation_ap50:
    float: 59.5
    litert: 59.1
    openvino: 59.0
  command: skysift train PICTURES --labels ANNOTATIONS --start imagenet --steps 40000
  data: 1,616 pictures of VisDrone2019-DET train. AISKYEYE team, Tianjin University.
  terms: VisDrone is for academic use.
  blind_spots: It learnt from towns, and is untested on people lying down and on wild ground.
