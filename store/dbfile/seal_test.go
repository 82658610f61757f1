package dbfile

import (
	"fmt"
	"testing"
)

func ExampleSeal() {
	sealed := Seal([]byte("name"), []byte("Pat"))
	value, err := Unseal([]byte("name"), sealed)
	fmt.Printf("%s %v\n", value, err)

	_, err = Unseal([]byte("game"), sealed)
	fmt.Println("game", err)

	sealed[0] = 'M'
	_, err = Unseal([]byte("name"), sealed)
	fmt.Println("Mat", err)
	// Output:
	// Pat <nil>
	// game is damaged
	// Mat is damaged
}

func TestUnsealRefusesZeroesAndScraps(t *testing.T) {
	for size := range 64 {
		_, err := Unseal(make([]byte, size/2), make([]byte, size))
		wantFault(t, err, ErrCorrupt)
	}
}
