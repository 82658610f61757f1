package discordtest

import (
	"cmp"
	"net/http"
	"slices"
	"strconv"

	"github.com/go-json-experiment/json"
)

func (a restAPI) serveServers(w http.ResponseWriter, r *http.Request) {
	limit, err := strconv.Atoi(cmp.Or(r.FormValue("limit"), "200"))
	if err != nil || limit < 1 || limit > 200 {
		a.breach("a page of servers holds 1 to 200, not %q", r.FormValue("limit"))
	}
	after, err := strconv.ParseUint(cmp.Or(r.FormValue("after"), "0"), 10, 64)
	if err != nil {
		a.breach("after is no snowflake: %v", err)
	}
	var page []object
	for _, id := range slices.Sorted(slices.Values(a.Conditions().Servers)) {
		if uint64(id) > after && len(page) < limit {
			page = append(page, object{"id": strconv.FormatUint(uint64(id), 10), "name": "A table"})
		}
	}
	_ = json.MarshalWrite(w, page) // The bot may have hung up.
}
