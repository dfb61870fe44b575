format_version: 1
name: thermal
classes:
- vehicle
- person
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
  class_uncertainty: 0.0112
  location_uncertainty: 0.0094
sha256:
  model.bin: 1c9e9826694c2ffa1408a317315d51be5a4740d948a118d43bdd5b48bb8e1a1a
  model.tflite: 9c767e24df71d596b704276a1e259fbd2024e5f41c5f50bcc2ccf23eeb90de0c
  model.xml: 9ebad8e78334390f472cf0231216ca3d5e2e05d861255fb294fecd6182c14eda
about:
  command: skysift train hit-uav --class car=vehicle --class othervehicle=vehicle --class dontcare=ignore --class
    bicycle=background --start earlier --steps 12000 --out thermal
  start: The standard network, trained from timm/mobilenetv4_conv_small.e2400_r224_in1k (ImageNet, Apache-2.0) for
    86,000 steps on VisDrone, HERIDAL and empty ground. These earlier weights are not shipped.
  data:
  - "hit-uav: HIT-UAV's own split of 2,029 training, 290 validation and 579 test pictures. Suo et al. CC BY 4.0."
  terms: For non-commercial use, like the default model, whose data its starting weights learnt from. HIT-UAV itself
    is CC BY 4.0.
  blind_spots:
  - It knows one 640x512 camera, 60 to 130 m over a campus, roads and car parks. The test pictures come from the
    same flights, so expect less elsewhere.
  - It is untested on people lying down, under trees, in water or on wild ground, and on animals and sun-warmed
    rocks, which may look like people.
  - It does not know colour palettes.
  training_pictures: 2029
  steps: 12000
  validation_ap50:
    float: 91.0
    litert: 90.6
    openvino: 91.0
  validation_ap50_by_class:
    vehicle: 94.6
    person: 86.6
  test_ap50_by_class:
    vehicle: 95.2
    person: 90.2
  uncertainty_calibrated: true
