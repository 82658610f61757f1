package gateway

import (
	"encoding/pem"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// Discord itself is reached over wss and HTTP/2. Only Linux lets a test add a root by a variable.
func TestOverTLS(t *testing.T) {
	r := newRig(struct{ testing.TB }{t}, always(answer(secret)))
	behind, err := url.Parse(strings.TrimSuffix(r.APIURL(), "/api"))
	if err != nil {
		t.Fatal(err)
	}
	proxy := httputil.NewSingleHostReverseProxy(behind)
	front := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
		if strings.HasPrefix(req.URL.Path, "/api") && req.ProtoMajor != 2 {
			t.Errorf("REST came over %s", req.Proto)
		}
		proxy.ServeHTTP(w, req)
	}))
	front.EnableHTTP2 = true
	front.StartTLS()
	t.Cleanup(front.Close)
	roots := filepath.Join(t.TempDir(), "roots.pem")
	if err := os.WriteFile(roots, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: front.Certificate().Raw}), 0o600); err != nil {
		t.Fatal(err)
	}
	t.Setenv("SSL_CERT_FILE", roots)

	info := status(200, `{"url":"wss://`+front.Listener.Addr().String()+`/gateway","session_start_limit":{"remaining":1000}}`)
	r.inject("/gateway/bot", info, info)
	r.config.APIURL = front.URL + "/api"
	wantMessages(t, r.connect().Command(seat, "rouse", nil), secret)
}
