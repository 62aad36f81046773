# A saved ship for --ship. "proviso rules facts" lists what may be given.
name: Example product tanker
ship_type: product_tanker
gross_tonnage: 29500
deadweight: 49900
length: 176
breadth: 32.2
flashpoint: "<=60"
contract: 2017-09-15
constructed: 2018-05-02
delivered: 2019-06-20
persons: 28
