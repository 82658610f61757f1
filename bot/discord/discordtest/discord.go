// Package discordtest is a Discord on loopback, for tests and benchmarks. It speaks HTTP/2 and
// WebSocket over TLS, and fails the test when the bot breaks a rule that Discord documents.
//
// It shares no wire type with the bot, so a misspelt key cannot cancel out.
// A program that imports it trusts its certificate and no other, so only tests may.
package discordtest

import (
	"net/http"
	"net/http/httptest"
	"sync"
	"testing"
	"time"

	"github.com/go-json-experiment/json"
)

const (
	// Token is the only bot token that is accepted.
	Token = "MTIzNDU2Nzg5MDEyMzQ1Njc4.Gloop.made-up-for-tests-made-up-for-tests-00"
	// ApplicationID is the bot's application.
	ApplicationID = "123456789012345678"

	// waitLimit is how long a test waits for the bot before it fails.
	waitLimit = 20 * time.Second
)

// Discord is one stand-in. Its methods are safe for concurrent use.
type Discord struct {
	tb     testing.TB
	server *httptest.Server

	mu         sync.Mutex
	conditions Conditions
	commands   []definition
	sessions   map[int]*session // by shard
	logins     []Login
	exchanges  map[string]*exchange // by token
	serial     int
	last       *exchange
	uploads    map[string]upload // by id
	nicknames  map[memberID]string
	formsShown sync.Map
	channels   map[string]*channel // by id
	closed     bool
}

// New starts a Discord that lasts as long as the test.
func New(tb testing.TB) *Discord {
	tb.Helper()
	d := &Discord{
		tb: tb,
		conditions: Conditions{
			Shards: 1, IdentifiesLeft: 1000, ResetAfter: 24 * time.Hour, Heartbeat: 41250 * time.Millisecond, Now: time.Now,
			ServerInstall: true, PrivacyPolicyURL: "https://table.example/privacy",
		},
		sessions:  map[int]*session{},
		exchanges: map[string]*exchange{},
		channels:  map[string]*channel{},
		uploads:   map[string]upload{},
		nicknames: map[memberID]string{},
	}
	api := restAPI{d}
	d.server = serveTLS(api.wellFormed(api.underConditions(api.routes())))
	tb.Cleanup(func() {
		d.mu.Lock()
		d.closed = true
		d.mu.Unlock()
		d.Drop()
		d.server.Close()
	})
	return d
}

// APIURL returns the value for DISCORD_API_URL.
func (d *Discord) APIURL() string { return d.server.URL + "/api" }

// AwaitReady waits until a bot has registered its commands and every shard is connected.
func (d *Discord) AwaitReady() {
	d.tb.Helper()
	for deadline := time.Now().Add(waitLimit); !d.ready(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			d.tb.Fatal("discordtest: no bot registered its commands and connected")
		}
	}
}

func (d *Discord) ready() bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	connected := 0
	for _, s := range d.sessions {
		if s.conn != nil {
			connected++
		}
	}
	return d.commands != nil && connected == d.conditions.Shards
}

// A restAPI is the side of a [Discord] that answers the bot's HTTP requests.
type restAPI struct{ *Discord }

func (a restAPI) routes() http.Handler {
	gateway := gatewayAPI(a)
	channels := &channelAPI{Discord: a.Discord, nonces: map[string]receipt{}}
	mux := http.NewServeMux()
	mux.HandleFunc("GET /api/v10/applications/@me", authorised(a.serveApplication))
	mux.HandleFunc("GET /api/v10/gateway/bot", authorised(gateway.serveGatewayInfo))
	mux.HandleFunc("GET /api/v10/users/@me/guilds", authorised(a.serveServers))
	mux.HandleFunc("GET /api/v10/applications/"+ApplicationID+"/commands", authorised(a.serveCommands))
	mux.HandleFunc("PUT /api/v10/applications/"+ApplicationID+"/commands", authorised(a.serveRegistration))
	mux.HandleFunc("POST /api/v10/interactions/{id}/{token}/callback", a.serveAnswer((*exchange).callback))
	mux.HandleFunc("POST /api/v10/webhooks/"+ApplicationID+"/{token}", a.serveAnswer((*exchange).followUp))
	mux.HandleFunc("PATCH /api/v10/webhooks/"+ApplicationID+"/{token}/messages/@original", a.serveAnswer((*exchange).edit))
	for _, route := range []Route{Post, Edit, Delete, Pin, Reopen} {
		mux.HandleFunc(string(route), authorised(channels.serveChannel(route)))
	}
	mux.HandleFunc("GET /attachments/{id}", a.serveUpload)
	mux.HandleFunc("GET "+identifyPath, gateway.serveGateway)
	mux.HandleFunc("GET "+resumePath, gateway.serveGateway)
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		a.breach("no such route: %s %s", r.Method, r.URL.Path)
		http.NotFound(w, r)
	})
	return mux
}

func (a restAPI) serveApplication(w http.ResponseWriter, _ *http.Request) {
	c := a.Conditions()
	installs := object{}
	if c.ServerInstall {
		installs["0"] = object{"oauth2_install_params": object{"scopes": []string{"bot"}, "permissions": "0"}}
	}
	if c.UserInstall {
		installs["1"] = object{}
	}
	application := object{
		"id": ApplicationID, "name": "Bedside", "interactions_endpoint_url": nil,
		"bot_public": c.Public, "bot_require_code_grant": c.NeedsCodeGrant, "integration_types_config": installs,
	}
	if c.InteractionsURL != "" {
		application["interactions_endpoint_url"] = c.InteractionsURL
	}
	if c.PrivacyPolicyURL != "" {
		application["privacy_policy_url"] = c.PrivacyPolicyURL
	}
	respond(w, http.StatusOK, application)
}

func authorised(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "Bot "+Token {
			respond(w, http.StatusUnauthorized, object{"code": 0, "message": "401: Unauthorized"})
			return
		}
		next(w, r)
	}
}

func (d *Discord) breach(format string, args ...any) {
	d.tb.Errorf("discordtest: "+format, args...)
}

// An object is JSON that Discord sends, written the way its documentation shows it.
type object map[string]any

func (o object) encode() []byte {
	data, err := json.Marshal(o)
	if err != nil {
		panic("discordtest: Discord could not send this: " + err.Error())
	}
	return data
}

func respond(w http.ResponseWriter, status int, body object) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_, _ = w.Write(body.encode()) // The bot may have hung up.
}
