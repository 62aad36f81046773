name: An example tanker
ship_type: product_tanker
constructed: 2019
