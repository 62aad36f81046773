package ship_test

import (
	"fmt"
	"log"

	"github.com/proviso/proviso/ship"
)

func ExampleAsk() {
	result, err := ship.Ask(ship.Request{Question: "Fire rating between a corridor and the fire control station?"})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Status, result.Missing)

	// Passing the facts back goes on with the conversation.
	result, err = ship.Ask(ship.Request{Question: "oil tanker", Facts: result.Facts})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Values, result.Table, result.Citations)
	// Output:
	// needs_clarification [ship_type]
	// [A-0] 9.7 [SOLAS II-2/9.2.4.2]
}

func ExampleRulebook_ReadFacts() {
	fmt.Println(ship.Builtin().ReadFacts("Cargo ships other than tankers, of 500 GT and upwards"))
	// Output: map[gross_tonnage:>=500 ship_type:non_tanker]
}
