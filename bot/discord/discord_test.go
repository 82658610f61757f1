package discord

import (
	"bytes"
	"errors"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/google/go-cmp/cmp"

	"bedside/bot/discord/discordtest"
)

func TestCommandsAreRegisteredForServersOnly(t *testing.T) {
	r := newRig(t, nil)
	bodies := make(chan []byte, 1)
	r.inject("/commands", func(w http.ResponseWriter, req *http.Request, usual http.Handler) {
		body, _ := io.ReadAll(req.Body)
		bodies <- body
		req.Body = io.NopCloser(bytes.NewReader(body))
		usual.ServeHTTP(w, req)
	})
	r.connect().awaitLog("client_id=" + discordtest.ApplicationID)

	var got, want any
	if err := errors.Join(json.Unmarshal(<-bodies, &got), json.Unmarshal([]byte(`[
		{"name": "rouse", "description": "Rouse a patient.", "contexts": [0], "integration_types": [0], "options": [
			{"type": 3, "name": "patient", "description": "Who.", "max_length": 64, "autocomplete": true},
			{"type": 4, "name": "pool", "description": "Dice.", "min_value": -5, "max_value": 0},
			{"type": 5, "name": "secret", "description": "Hide it."}]},
		{"name": "campaign", "description": "gm, import", "contexts": [0], "integration_types": [0], "options": [
			{"type": 1, "name": "gm", "description": "Name a GM.", "options": [
				{"type": 9, "name": "who", "description": "Whom.", "required": true},
				{"type": 6, "name": "player", "description": "For whom."},
				{"type": 3, "name": "edition", "description": "Which.", "choices": [
					{"name": "first", "value": "first"}, {"name": "second", "value": "second"}]}]},
			{"type": 1, "name": "import", "description": "Load a file.", "options": [
				{"type": 11, "name": "file", "description": "It."}]}]}]`), &want)); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("registration (-want +got):\n%s", diff)
	}
	if intents := r.Logins()[0].Intents; intents != 0 {
		t.Errorf("intents = %d, want none", intents)
	}
}

func TestStartOutlastsAnOutage(t *testing.T) {
	r := newRig(t, nil)
	r.inject("/api/", cut, status(503, ""), status(429, `{"retry_after":0.01}`), status(200, "<html>Log in to this Wi-Fi"))
	r.connect().awaitLog("out of reach")
}

func TestStopDuringAnOutageIsClean(t *testing.T) {
	r := newRig(t, nil)
	r.inject("/api/", status(429, `{"retry_after":3600}`))
	r.start()
	r.awaitLog("out of reach")
	if r.gateway.Connected() {
		t.Error("connected to nothing")
	}
	r.stop()
}

func TestBadTokenEndsTheRun(t *testing.T) {
	r := newRig(t, nil)
	r.config.Token = "not-the-token"
	r.start()
	if err := r.wait(); !errors.Is(err, ErrBadToken) {
		t.Errorf("Run() = %v", err)
	}
}

func TestCloudflareIsNamedAndOutlasted(t *testing.T) {
	t.Parallel()
	for name, body := range map[string]string{"code": `{"code":40333,"message":"internal network error"}`, "page": "<html>Blocked"} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, nil)
			r.inject("/applications/@me", status(403, body))
			r.connect().awaitLog("Cloudflare")
			if strings.Contains(r.log.String(), "DISCORD_API_URL") {
				t.Errorf("the address was blamed:\n%s", r.log.String())
			}
		})
	}
}

func TestInteractionsURLIsWarnedOf(t *testing.T) {
	r := newRig(t, nil)
	r.Set(func(c *discordtest.Conditions) { c.InteractionsURL = "https://old.example" })
	r.connect().awaitLog("Interactions Endpoint URL")
}

func TestInspect(t *testing.T) {
	d := discordtest.New(t)
	d.Set(func(c *discordtest.Conditions) { c.InteractionsURL, c.IdentifiesLeft = "https://old.example", 7 })
	want := Application{
		ID: discordtest.ApplicationID, Name: "Bedside", InteractionsURL: "https://old.example", IdentifiesLeft: 7,
		Installs: &Installs{Server: &struct{}{}}, PrivacyPolicyURL: "https://table.example/privacy",
	}
	if got, err := Inspect(t.Context(), discordtest.Token, d.APIURL()+"/"); !cmp.Equal(got, want) || err != nil {
		t.Errorf("Inspect() = %+v, %v", got, err)
	}
	if _, err := Inspect(t.Context(), "not-the-token", d.APIURL()); !errors.Is(err, ErrBadToken) {
		t.Errorf("with a bad token: %v", err)
	}
	d.Set(func(c *discordtest.Conditions) { c.Intercept = status(404, "") })
	if _, err := Inspect(t.Context(), discordtest.Token, d.APIURL()); err == nil || !strings.Contains(err.Error(), "DISCORD_API_URL") {
		t.Errorf("with a wrong address: %v", err)
	}
}

func TestAPIURLMustBeHTTP(t *testing.T) {
	for _, address := range []string{"", "proxy.example/api", "ftp://proxy.example", "http://%"} {
		if _, err := New(Config{APIURL: address}); err == nil || !strings.Contains(err.Error(), "DISCORD_API_URL") {
			t.Errorf("New(%q) = %v", address, err)
		}
	}
}
