package discord

import (
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"testing"
)

// DISCORD_API_URL may name a proxy on the host's own network, which often has no TLS.
func TestThroughAProxyWithoutTLS(t *testing.T) {
	r := newRig(t, always(answer(secret)))
	behind, err := url.Parse(strings.TrimSuffix(r.APIURL(), "/api"))
	if err != nil {
		t.Fatal(err)
	}
	proxy := httptest.NewServer(httputil.NewSingleHostReverseProxy(behind))
	t.Cleanup(proxy.Close)

	info := status(200, `{"url":"ws://`+proxy.Listener.Addr().String()+`/gateway","session_start_limit":{"remaining":1000}}`)
	r.inject("/gateway/bot", info, info)
	r.config.APIURL = proxy.URL + "/api"
	wantMessages(t, r.connect().Command(seat, "rouse", nil), secret)
}
