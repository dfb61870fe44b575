format_version: 1
name: light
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
  class_uncertainty: 0.0131
  location_uncertainty: 0.01
sha256:
  model.bin: 087a87082c5064b6963639cc6d653ec9f8863f0a2c6aecf26d0f10bd4d0981e7
  model.tflite: 487d6e4e312189521abcabb7c6aa231cc86538fcdcb2786b5280369f83dc8c45
  model.xml: 1fcb126584a72890e4cc331da1dfbb9f8c130dd95abb021a59114c169274bac6
about:
  command: skysift train visdrone madison heridal ground --start earlier --light --steps 27500 --out light
  start: The standard network, trained from timm/mobilenetv4_conv_small.e2400_r224_in1k (ImageNet, Apache-2.0) for
    86,000 steps on VisDrone, HERIDAL and empty ground. These earlier weights are not shipped. They were pruned
    first.
  data:
  - 'visdrone: 1,742 training and 67 validation pictures of VisDrone2019-DET train and test-dev. AISKYEYE team, Tianjin
    University. Academic use.'
  - 'madison: 157 training and 28 validation pictures of vehicles from straight above, from CATS-Lab/Field-data-Drone-View-Vehicle-Image-Set.
    CATS Lab. It states no licence, and is offered for training detectors.'
  - 'heridal: 4 training and 1 validation pictures, model-labelled, and 209 test tiles of one other flight. HERIDAL, by
    Božić-Štulić, Marušić and Gotovac, from felixdmv/TFG_Search-Rescue (CC BY-NC 4.0) and Pozovi23/for_ML_contest (no
    licence stated).'
  - "ground: 37 training and 4 validation pictures of rock, scrub, dunes, forest, water, fields and roofs, with people
    and vehicles model-labelled as ignored. HERIDAL; OpenDroneMap's Caliterra (Dennis Baldwin, CC0), Lewis (CC0), COPR
    (Michele M. Tobias and Alex Mandel, CC BY-SA 4.0) and Snowpeak (no licence stated); Brighton Beach (Piero Toffanin,
    BSD 2-Clause); Boruszyn (Andrew Zaborowski, OpenStreetMap-PL, CC BY 3.0)."
  terms: For non-commercial use. VisDrone is for academic use, the HERIDAL pictures come from a CC BY-NC 4.0
    repository, some ground is CC BY-SA 4.0, and some sources state no licence. The Apache licence covers skysift's
    code, not this data.
  blind_spots:
  - People behind leaves, wires or vehicles, and people under about 10 pixels long, are often missed.
  - It has seen few real people on wild ground, and none in snow or water. People lying down are tested on one
    flight only.
  - Lamp heads, signs, motorbikes, rocks and shadows raise false people.
  - Vehicles under about 15 pixels are often missed, and those over about 250 pixels are drawn in parts.
  - Vehicles on grass and other open ground are often missed.
  - It does not work on thermal pictures.
  training_pictures: 1940
  steps: 27500
  averaged: The weights are the mean of those after 25,000 steps, before vehicles were pasted, and the last.
  validation_ap50:
    float: 51.6
    litert: 51.6
    openvino: 51.5
  validation_ap50_by_class:
    person: 34.7
    vehicle: 68.5
  test_ap50_by_class:
    person: 91.1
  uncertainty_calibrated: true
  scores:
    method: AP50 of whole on OpenVINO; see docs/performance.md
    town_stills: 62.2
    4k_people_stills: 64.5
    small_people: 53.5
    roads: 91.5
