version: 1
method: lattice
classes: {Call: {fields: {vessel: {labels: vessel}, berth: {labels: berth}}}}