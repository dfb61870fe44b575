format_version: 1
name: both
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
  location_uncertainty: 0.0107
sha256:
  model.bin: f365ef93ffa19e115e5f1dbf7c3728addf49c7a69101c58ec04196eeafed1d51
  model.tflite: 019a6c4a1e033312b531e0e1d8a3e1d19323627796f1e660dfc780cb94dc2fa9
  model.xml: 51047af93786789076b11317554d1b18236b0df77d9a3c8bad1ac1bf5db95694
about:
  command: skysift train visdrone --steps 6000 --from-scratch --resolution both --out papers/both
  data:
  - 'visdrone: 1,742 training and 67 validation pictures of VisDrone2019-DET train and test-dev. AISKYEYE team, Tianjin University.'
  start: random
  training_pictures: 1742
  steps: 6000
  validation_ap50:
    float: 34.2
    litert: 34.4
    openvino: 34.1
  validation_ap50_by_class:
    person: 24.7
    vehicle: 44.1
  uncertainty_calibrated: true
  uncertainty_rule: labels
  terms: For non-commercial use, as VisDrone is for academic use.
  blind_spots:
  - It is briefly trained, for comparison only, and misses most small people. Do not search with it.
