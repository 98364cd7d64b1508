# Written by tools/fit_path_costs.py, from 56 sites.
main heading: 1.10
subheading: 2.23
page title: 0.50
landmark: 1.20
telling tag: 1.47
microdata: 0.02
test attribute: 0.46
name attribute: 0.52
id: 1.15
numbered id: 1.60
rel or role: 1.66
data attribute: 2.34
generated value: 2.00
link's folder: 2.57
class: 1.43
hashed class: 1.55
modifier class: 2.09
styling class: 2.91
generated class: 3.11
all classes: 3.45
later class: 0.05
anchor: 0.68
anchor's height: 0.78
bare below anchor: 0.60
tags below anchor: 0.78
tags alone: 1.00
position: 3.06
level: 0.24
wrapper: 0.30
own text: 0.09
counted text: 1.50
label: 0.74
loose label: 0.87
label in the text: 0.95
icon: 0.31
neighbour: 2.62
declared data: 1.09
script data: 2.00
head: 1.30
running text: 3.00
restatement: 1.01
other value: 3.95
other record: 5.97
sifted by type: 2.62
