package discordtest

import (
	"net/http"
	"testing"
	"time"
)

func saying(text, more string) string {
	return `{"content":"` + text + `","embeds":[],"components":[],"allowed_mentions":{"parse":[]}` + more + `}`
}

func TestANonceBringsBackTheFirstMessageInAnyChannelForAFewMinutes(t *testing.T) {
	const nonce = `,"nonce":"7","enforce_nonce":true`
	d := New(t)
	first := request(t, d, http.MethodPost, "/channels/1/messages", saying("first", nonce))
	again := request(t, d, http.MethodPost, "/channels/2/messages", saying("second", nonce))
	if again != first || again.Content != "first" || len(d.Posted(2)) != 0 {
		t.Errorf("got %+v after %+v", again, first)
	}
	d.Set(func(c *Conditions) { c.Now = func() time.Time { return time.Now().Add(10 * time.Minute) } })
	request(t, d, http.MethodPost, "/channels/2/messages", saying("third", nonce))
	if len(d.Posted(2)) != 1 {
		t.Error("the nonce never ran out")
	}
}

func TestWhatAThreadRefuses(t *testing.T) {
	type codes struct{ edit, pin, remove, reopen, post int }
	sit := func(s Seat) func(*Discord) {
		s.Server, s.Channel, s.Thread = 1, 2, 3
		return func(d *Discord) { userApp{d}.send(s, &exchange{}, object{}) }
	}
	idle := func(d *Discord) { d.SetArchived(3, true) }
	locked := func(d *Discord) { d.SetLocked(3, true) }
	added := func(d *Discord) { d.AddToThread(3) }
	private := sit(Seat{PrivateThread: true})
	for name, c := range map[string]struct {
		steps []func(*Discord)
		want  codes
	}{
		"idle":            {[]func(*Discord){idle}, codes{50083, 50083, 50083, 0, 0}},
		"idle and locked": {[]func(*Discord){idle, locked}, codes{50083, 50083, 50083, 160005, 160005}},
		"private":         {[]func(*Discord){private}, codes{50001, 50001, 50001, 50001, 50001}},
		"added":           {[]func(*Discord){private, added}, codes{}},
		"unseen":          {[]func(*Discord){sit(Seat{BotMay: "0"})}, codes{50001, 50001, 50001, 50001, 50001}},
		"view and send":   {[]func(*Discord){sit(Seat{BotMay: "3072"})}, codes{0, 50013, 0, 0, 50013}},
		"only in threads": {[]func(*Discord){sit(Seat{BotMay: OnlyInThreads}), idle}, codes{50083, 50083, 50083, 50013, 0}},
	} {
		d, _ := awaiting(t, slashCommand)
		id := request(t, d, http.MethodPost, "/channels/3/messages", saying("first", "")).ID
		for _, step := range c.steps {
			step(d)
		}
		got := codes{
			edit:   request(t, d, http.MethodPatch, "/channels/3/messages/"+id, saying("edited", "")).Code,
			pin:    request(t, d, http.MethodPut, "/channels/3/messages/pins/"+id, "").Code,
			remove: request(t, d, http.MethodDelete, "/channels/3/messages/"+id, "").Code,
			reopen: request(t, d, http.MethodPatch, "/channels/3", `{"archived":false}`).Code,
			post:   request(t, d, http.MethodPost, "/channels/3/messages", saying("second", "")).Code,
		}
		if got != c.want {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}
