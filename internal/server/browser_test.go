package server_test

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// patience is generous, since the machine may be busy. A test waits for conditions, never for a time.
const patience = 3 * time.Minute

// startChromium returns the context of a browser that downloads into a folder.
func startChromium(t *testing.T, downloads string) context.Context {
	path, err := exec.LookPath("chromium")
	if err != nil {
		t.Skip("chromium is not on PATH")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU, chromedp.WSURLReadTimeout(patience),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("accept-lang", "en-GB"),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	ctx, free := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(free)
	ctx, quit := chromedp.NewContext(ctx)
	t.Cleanup(quit)
	check(t, chromedp.Do(ctx))
	_, err = chromedp.CallBrowser(ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: downloads})
	check(t, err)
	return ctx
}

// tab works the page by keyboard alone. Its selectors look only in the part that is shown.
type tab struct {
	t         *testing.T
	ctx       context.Context
	downloads string
}

// openTab fails the test on any exception, any breach of the content policy, and any request to another server.
func openTab(browser context.Context, t *testing.T, downloads, url string, width int64) tab {
	ctx, closeTab := chromedp.NewContext(browser)
	p := tab{t, ctx, downloads}
	p.do(chromedp.EmulateViewport(width, 800))
	messages, watched := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(watched)
		for message, err := range messages {
			refusal := strings.Contains(message.Text, "the server responded with a status of 40") && !strings.Contains(message.Text, "404")
			if err == nil && (message.IsException() || message.Type == chromedp.ConsoleError && !refusal) {
				t.Errorf("%v at %s:%d", message, message.URL, message.Line)
			}
		}
	}()
	t.Cleanup(func() {
		closeTab()
		<-watched
	})
	p.do(chromedp.Navigate(url))
	return p
}

func (p tab) do(actions ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	check(p.t, chromedp.Do(p.ctx, actions...))
}

func visible(selector string) string {
	return fmt.Sprintf(`[...document.querySelectorAll(%q)].filter((e) => e.checkVisibility())`, selector)
}

func holding(selector, text string) string {
	return fmt.Sprintf(`%s.find((e) => e.textContent.includes(%q))`, visible(selector), text)
}

// until waits for the page to be at rest with the expression true.
func (p tab) until(expression string) {
	p.t.Helper()
	for limit := time.Now().Add(patience); ; time.Sleep(20 * time.Millisecond) {
		holds, err := chromedp.Run(p.ctx, chromedp.Evaluate[bool](`!document.querySelector(".busy") && Boolean(`+expression+`)`))
		if check(p.t, err); holds {
			return
		}
		if time.Now().After(limit) {
			shown, _ := chromedp.Run(p.ctx, chromedp.Evaluate[string](`document.body.innerText`))
			p.t.Fatalf("never true: %s\nThe page shows:\n%.3000s", expression, shown)
		}
	}
}

func (p tab) sees(selector, text string) {
	p.t.Helper()
	p.until(holding(selector, text))
}

func (p tab) counts(selector string, n int) {
	p.t.Helper()
	p.until(visible(selector) + ".length === " + strconv.Itoa(n))
}

// seesOnScreen waits until nothing covers the element and it needs no scrolling.
func (p tab) seesOnScreen(selector, text string) {
	p.t.Helper()
	p.until(`((e, box = e?.getClientRects()[0]) => box && e.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2)))(` + holding(selector, text) + `)`)
}

func (p tab) focus(selector, text string) {
	p.t.Helper()
	p.until(`((e) => e && (e.focus(), e.select?.(), document.activeElement === e))(` + holding(selector, text) + `)`)
}

func (p tab) press(selector, text string) {
	p.t.Helper()
	p.focus(selector, text)
	p.do(chromedp.KeyEvent(kb.Enter))
}

func (p tab) toggle(selector string) {
	p.t.Helper()
	p.focus(selector, "")
	p.do(chromedp.KeyEvent(" "))
}

// enter replaces the text of an input and presses Enter.
func (p tab) enter(selector, text string) {
	p.t.Helper()
	p.focus(selector, "")
	p.do(chromedp.KeyEvent(text + kb.Enter))
}

// set gives a list or a long text the value of a JavaScript expression, in which e is the control.
func (p tab) set(selector, value string) {
	p.t.Helper()
	p.until(`((e) => e && (e.value = ` + value + `, e.dispatchEvent(new Event("change"))))(` + visible(selector) + `[0])`)
}

func (p tab) choose(files ...part) {
	p.t.Helper()
	var paths []string
	for _, file := range files {
		paths = append(paths, filepath.Join(p.t.TempDir(), file.name))
		check(p.t, os.WriteFile(paths[len(paths)-1], []byte(file.content), 0o600))
	}
	input := visible("input[type=file]") + "[0]"
	p.until(input)
	p.do(chromedp.SetUploadFiles(chromedp.JSPath(input), paths))
}

// download presses the button for a format, and returns the file once it has its final name.
func (p tab) download(name string) []byte {
	p.t.Helper()
	p.press("[data-format="+strings.TrimPrefix(filepath.Ext(name), ".")+"]", "")
	for limit := time.Now().Add(patience); ; time.Sleep(20 * time.Millisecond) {
		if content, err := os.ReadFile(filepath.Join(p.downloads, name)); len(content) > 0 {
			return content
		} else if time.Now().After(limit) {
			p.t.Fatalf("%s did not arrive: %v", name, err)
		}
	}
}

func (p tab) fitsItsWidth() {
	p.t.Helper()
	p.until(`document.documentElement.scrollWidth <= document.documentElement.clientWidth`)
}
