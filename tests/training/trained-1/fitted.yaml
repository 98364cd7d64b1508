# Written by `extractor train`. These replace the priors and precisions of model.yaml.
version: 1
precisions:
  vessel:
    prior: 0.0249
    the CRF finds it: 0.51
    the HMM finds it: 0.0724
    outside its pattern: 0.0125
  berth:
    prior: 0.0251
    the CRF finds it: 0.511
    the HMM finds it: 0.0731
    outside its pattern: 0.0127
  detail:
    prior: 0.0163
  listing:
    prior: 0.0163
  instance:
    prior: 0.183
