package console

import (
	"strings"
	"testing"
)

func TestCompletion(t *testing.T) {
	// Choices that are listed follow a bar.
	for typed, want := range map[string]string{
		"r":                           "/rouse ",
		"ana> /ROU":                   "ana> /rouse ",
		"/co":                         "/coma",
		"/coma":                       "/coma|/coma start|/coma end|/coma-advance",
		"/coma s":                     "/coma start ",
		"/rouse":                      "/rouse ",
		"/rouse pool:5 ":              "/rouse pool:5 |patient:|dice:|secret:",
		"/rouse pool:5 p":             "/rouse pool:5 patient:",
		"/rouse pool:":                "/rouse pool:",
		"/rouse secret:t":             "/rouse secret:true ",
		"/rouse secret: t":            "/rouse secret: true ",
		"/rouse patient:s":            "/rouse patient:Sir K",
		"/rouse patient:Sir ":         "/rouse patient:Sir K",
		"/rouse patient:Sir K":        "/rouse patient:Sir K|Sir Kay|Sir Kit",
		"/rouse patient:Pat d":        "/rouse patient:Pat dice:",
		"/rouse patient:dr":           "/rouse patient:“Dr Who: Two” ",
		"/rouse patient:z":            "/rouse patient:z",
		"/coma start location:s":      "/coma start location:s|skull|shoulder",
		"/coma start location:arm":    "/coma start location:upper arm ",
		"/coma start location:skull ": "/coma start location:skull healing-base:",
	} {
		s := newSession(answering().config())
		line, choices := s.complete(t.Context(), typed)
		if got := strings.Join(append([]string{line}, choices...), "|"); got != want {
			t.Errorf("%q became %q, want %q", typed, got, want)
		}
	}
}
