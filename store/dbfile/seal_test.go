package dbfile

import (
	"fmt"
	"testing"
)

func ExampleSeal() {
	sealed := Seal([]byte("Pat"))
	value, err := Unseal(sealed)
	fmt.Printf("%x %s %v\n", sealed, value, err)

	sealed[0] = 'M'
	_, err = Unseal(sealed)
	fmt.Println("Mat", err)
	// Output:
	// 50617457deb234 Pat <nil>
	// Mat is damaged
}

func TestUnsealRefusesZeroesAndScraps(t *testing.T) {
	for size := range 64 {
		_, err := Unseal(make([]byte, size))
		wantFault(t, err, ErrCorrupt)
	}
}

func TestUnsealDoesNotAllocate(t *testing.T) {
	sealed := Seal([]byte("Pat"))
	allocations := testing.AllocsPerRun(10, func() {
		_, err := Unseal(sealed)
		must(t, err)
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}
