package discordtest

import (
	"crypto/ed25519"
	"crypto/tls"
	"crypto/x509"
	"math/big"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"time"

	"github.com/gorilla/websocket"
)

// certificate is the same in every process, so a test binary that is run as the program trusts its parent's Discord.
var certificate = trust(selfSigned())

func selfSigned() tls.Certificate {
	key := ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))
	template := &x509.Certificate{
		SerialNumber: big.NewInt(1),
		IPAddresses:  []net.IP{net.IPv4(127, 0, 0, 1), net.IPv6loopback},
		NotBefore:    time.Unix(0, 0),
		NotAfter:     time.Date(9999, time.January, 1, 0, 0, 0, 0, time.UTC),
	}
	signed, err := x509.CreateCertificate(nil, template, template, key.Public(), key)
	if err != nil {
		panic(err)
	}
	leaf, err := x509.ParseCertificate(signed)
	if err != nil {
		panic(err)
	}
	return tls.Certificate{Certificate: [][]byte{signed}, PrivateKey: key, Leaf: leaf}
}

// trust puts c in place of the system's roots. Handing the bot a TLS configuration would
// change how net/http chooses a protocol, which is one of the things under test.
func trust(c tls.Certificate) tls.Certificate {
	if err := os.Setenv("GODEBUG", os.Getenv("GODEBUG")+",x509usefallbackroots=1"); err != nil {
		panic(err)
	}
	roots := x509.NewCertPool()
	roots.AddCert(c.Leaf)
	x509.SetFallbackRoots(roots)
	return c
}

func serveTLS(handler http.Handler) *httptest.Server {
	server := httptest.NewUnstartedServer(handler)
	server.EnableHTTP2 = true
	server.TLS = &tls.Config{Certificates: []tls.Certificate{certificate}, NextProtos: []string{"h2", "http/1.1"}}
	server.StartTLS()
	return server
}

var botAgent = regexp.MustCompile(`^DiscordBot \(\S+, \S+\)`)

// wellFormed checks that every request but the gateway's uses HTTP/2 and a bot's User-Agent.
func (a restAPI) wellFormed(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case websocket.IsWebSocketUpgrade(r):
		case r.ProtoMajor != 2:
			a.breach("a %s came over %s, though HTTP/2 was on offer", r.Method, r.Proto)
		case !botAgent.MatchString(r.UserAgent()):
			a.breach("Cloudflare may block the User-Agent %q", r.UserAgent())
		}
		next.ServeHTTP(w, r)
	})
}
