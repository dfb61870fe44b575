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
  class_uncertainty: 0.014
  location_uncertainty: 0.0107
sha256:
  model.bin: 44cf999c3fbe016286c4ab3ad586a9d16e3df2915295a9f4659fb07c7d7953d3
  model.tflite: c9ec2b02fd60e7b1b199677f6e7b2552afbac30388c985752287bb06796a371a
  model.xml: e97b070465d924b71ee085cfe58ad60e271d591ee5b6331a1926c90d421f3ae0
about:
  command: skysift train visdrone madison heridal ground --start earlier --steps 33000 --out default
  start: The standard network, trained from timm/mobilenetv4_conv_small.e2400_r224_in1k (ImageNet, Apache-2.0) for
    86,000 steps on VisDrone, HERIDAL and empty ground. These earlier weights are not shipped.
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
  steps: 33000
  averaged: The weights are the mean of those after 31,000 steps, before vehicles were pasted, and the last.
  validation_ap50:
    float: 58.5
    litert: 58.5
    openvino: 58.5
  validation_ap50_by_class:
    person: 39.5
    vehicle: 77.6
  test_ap50_by_class:
    person: 98.3
  uncertainty_calibrated: true
  scores:
    method: AP50 of whole on OpenVINO; see docs/performance.md
    town_stills: 69.9
    4k_people_stills: 70.1
    small_people: 65.5
    roads: 91.6
