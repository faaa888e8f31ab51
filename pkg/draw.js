import { PageTreeInput as ui, min_inorder_with_root as ea } from "./reroot.js";
// ../node_modules/preact/dist/preact.mjs
var Z, rp, i, a, o, s, c, l, u, d, f, p = Symbol.for("pv"), m = {}, h = [], g = /^m(i|n|o|s|text|space)$/, _ = Array.isArray, v = h.slice, y = Object.assign;
function b(e) {
	e && e.parentNode && e.remove();
}
function x(e, t, n) {
	var r, i, a, o = {}, s = arguments.length;
	for (a in t) a == "key" ? r = t[a] : a == "ref" && typeof e != "function" ? i = t[a] : o[a] = t[a];
	return s > 2 && (o.children = s > 3 ? v.call(arguments, 2) : n), S(e, o, r, i, null);
}
function S(e, t, n, r, i) {
	var a = {
		type: e,
		props: t,
		key: n,
		ref: r,
		__k: null,
		__: null,
		__b: 0,
		__e: null,
		__c: null,
		constructor: p,
		__v: i || ++rp,
		__i: -1,
		__u: 0
	};
	return !i && Z.vnode && Z.vnode(a), a;
}
function C(e) {
	return e.children;
}
function w(e, t) {
	this.props = e, this.context = t, this.__g = 0;
}
function T(e, t) {
	if (t != null) {
		for (var n; t < e.__k.length; t++) if ((n = e.__k[t]) && n.__e) return n.__e;
		if (typeof e.type != "function" || e.props.__P) return null;
	}
	return e.__ && T(e.__, e.__i + 1);
}
function ee(e) {
	(8 & e.__g || (e.__g |= 8, a.push(e), s++)) && o == Z.debounceRendering || ((o = Z.debounceRendering) || queueMicrotask)(E);
}
function E() {
	try {
		for (var e, t, n, r, i, l, u, d = 1; a.length;) if (Z.__k && Z.__k(), a.length > d && a.sort(c), e = a.shift(), d = a.length, e && 8 & e.__g && (i = e.__P) && (r = (t = e.__v).__e, l = [], u = [], (n = y({ constructor: p }, t)).__v = t.__v + 1, Z.vnode && Z.vnode(n), k(i, n, t, e.__n, i.namespaceURI, 32 & t.__u ? [r] : null, l, r || T(t), 32 & t.__u, u), n.__v = t.__v, n.__.__k[n.__i] = n, A(l, n, u), t.__ = t.__e = null, n.__e != r)) for (; (n = n.__) && n.__c && !n.props.__P;) n.__e = null, n.__k.some(function(e) {
			return e && (n.__e = e.__e);
		});
	} finally {
		(s = a.length) && (o || queueMicrotask)(E);
	}
}
function te(e, t, n, r, i, a, o, s, c, l, u) {
	var d, f, p, g, v, y, b, x = r.__k || h;
	for (_(t) || (t = [t]), c = D(n, t, x, c, y = t.length), d = 0; d < y; d++) (p = n.__k[d]) != null && (f = ~p.__i && x[p.__i] || m, p.__i = d, b = k(e, p, f, i, a, o, s, c, l, u), g = p.__e, (f.ref != p.ref || 8 & f.__u) && (f.ref && ce(f.ref, null, p, f), p.ref && u.push(p.ref, p.__c || g, p)), v ||= g, !(4 & p.__u) || p.__v && c && c == f.__e && typeof p.type == "function" ? typeof p.type == "function" && b !== void 0 ? c = b : g && (c = g.nextSibling) : c = ne(p, c, e, !f.__v), f.__ && (f.__ = f.__e = null), p.__u &= -21);
	return n.__e = v, c;
}
function D(e, t, n, r, i) {
	var a, o, s, c, l, u, d, f, m, h = n.length, g = h, v = 0, y = 0, b = e.__k = Array(i);
	for (a = 0; a < i; a++) (o = t[a]) != null && typeof o != "boolean" && typeof o != "function" ? (typeof o != "object" || o.constructor === String ? o = b[a] = S(null, o) : _(o) ? o = b[a] = S(C, { children: o }) : o.constructor === p && o.__b ? o = b[a] = S(o.type, o.props, o.key, o.ref, o.__v) : b[a] = o, c = a + v, o.__ = e, o.__b = e.__b + 1, s = null, ~(l = o.__i = O(o, n, c, g)) && (g--, (s = n[l]) && (s.__u |= 2)), s && s.__v ? (o.__u |= 16, l == c - 1 ? v-- : l == c + 1 ? v++ : l != c && (l > c ? v-- : v++, y = 1)) : (~l || (i > h ? v-- : i < h && v++), typeof o.type != "function" && (o.__u |= 4))) : b[a] = null;
	if (y) {
		for (u = [], d = [], a = 0; a < i; a++) if ((o = b[a]) && 16 & o.__u) {
			for (v = 0, f = u.length; v < f;) u[m = v + f >> 1] < o.__i ? v = m + 1 : f = m;
			u[v] = o.__i, d[a] = v + 1;
		}
		for (v = u.length; a--;) d[a] && (d[a] == v ? v-- : b[a].__u |= 4);
	}
	if (g) for (a = 0; a < h; a++) !(s = n[a]) || 2 & s.__u || (s.__e == r && (r = T(s)), le(s, s));
	return r;
}
function ne(e, t, n, r) {
	var i, a, o, s, c;
	if (typeof e.type == "function") {
		if (e.props.__P) return t;
		if (i = e.__k) for (a = 0; a < i.length; a++) (o = i[a]) && (o.__ = e, t = ne(o, t, n, !1));
		return t;
	}
	for (t && !t.parentNode && (t = T(e)) && !t.parentNode && (t = null), s = e.__e, c = t; c && c.nodeType == 8;) c = c.nextSibling;
	for (s != c && (!r && n.moveBefore && s.parentNode ? n.moveBefore(s, t) : n.insertBefore(s, t || null)), t = s; (t &&= t.nextSibling) && t.nodeType == 8 && !t.data.startsWith("$s"););
	return t;
}
function O(e, t, n, r) {
	var i, a = e.key, o = e.type, s = t[n], c = s && !(2 & s.__u);
	if (s === null && a == null || c && a == s.key && o == s.type) return n;
	if (r > +!!c) {
		for (i = n - 1; i >= 0; i--) if ((s = t[i]) && !(2 & s.__u) && a == s.key && o == s.type) return i;
		for (i = n + 1; i < t.length; i++) if ((s = t[i]) && !(2 & s.__u) && a == s.key && o == s.type) return i;
	}
	return -1;
}
function re(e, t, n) {
	n ??= "", t[0] == "-" ? e.setProperty(t, n) : e[t] = n;
}
function ie(e, t, n, r, i) {
	var a, o;
	if (t == "style") {
		if (typeof n == "string") e.style.cssText = n;
		else {
			if (typeof r == "string" && (e.style.cssText = r = ""), r) for (t in r) n && t in n || re(e.style, t);
			if (n) for (t in n) r && n[t] === r[t] || re(e.style, t, n[t]);
		}
	} else if (t[0] == "o" && t[1] == "n") typeof n != "function" && (n = null), (e.__e ||= {})[t] = n, n && typeof r == "function" || (o = f[t] || (f[t] = ae(t)), (e.__a ||= {})[t] = d, a = t != (t = t.replace(u, "$1")), (t = t.slice(2))[0] < "a" && (t = t.toLowerCase()), n ? e.addEventListener(t, o, a) : e.removeEventListener(t, o, a));
	else {
		if (i == "http://www.w3.org/2000/svg") t = t.replace(/xlink(H|:h)/, "h").replace(/sName$/, "s");
		else if (t != "width" && t != "height" && t != "href" && t != "list" && t != "form" && t != "tabIndex" && t != "download" && t != "rowSpan" && t != "colSpan" && t != "role" && t != "popover" && t in e) try {
			e[t] = n ?? "";
			return;
		} catch {}
		if (typeof n == "function") return;
		n == null || !1 === n && t[4] != "-" ? e.removeAttribute(t) : e.setAttribute(t, t == "popover" && n == 1 ? "" : n);
	}
}
function ae(e) {
	return function(t) {
		var n = this.__e;
		if (n) {
			if (n = n[e], t[l] == null) t[l] = d++;
			else if (t[l] < this.__a[e]) return;
			return n(Z.event ? Z.event(t) : t);
		}
	};
}
function k(e, t, n, r, i, a, o, s, c, l) {
	var u, d, f, _, x, S, ee, E, D, ne, O, re, ae, k, A, ce, j, M, N = t.type;
	if (t.constructor !== p) return null;
	128 & n.__u && (c = 32 & n.__u, u = n.__c.__z) && (t.__u |= c, d = a = [], u.nodeType == 8 ? s = oe(u, a) : a.push(u), s = a[0] || s), (u = Z.__b) && u(t);
	e: if (typeof N == "function") {
		f = o.length;
		try {
			if (E = t.props, D = (u = N.prototype) && u.render, ne = (u = N.contextType) && r[u.__c], O = u ? ne ? ne.props.value : u.__ : r, (_ = n.__c) ? (t.__c = _, 2 & _.__g && (_.__g |= 1)) : (D ? t.__c = _ = new N(E, O) : (t.__c = _ = new w(E, O), _.constructor = N, _.render = ue), ne && ne.sub(_), _.state || (_.state = {}), _.__n = r, _.__g |= 8, _.__h = [], _.__k = []), D && (_.__s || (_.__s = _.state), N.getDerivedStateFromProps && (_.__s == _.state && (_.__s = y({}, _.__s)), y(_.__s, N.getDerivedStateFromProps(E, _.__s)))), x = _.props, S = _.state, _.__v = t, n.__c) {
				if (E !== x && D && !N.getDerivedStateFromProps && _.componentWillReceiveProps && _.componentWillReceiveProps(E, O), t.__v == n.__v && !(8 & _.__g) || !(4 & _.__g) && _.shouldComponentUpdate && !1 === _.shouldComponentUpdate(E, _.__s, O)) {
					t.__v != n.__v && (_.props = E, _.state = _.__s, _.__g &= -9), t.__e = n.__e, t.__k = n.__k, t.__k.some(function(e) {
						e && (e.__ = t);
					}), h.push.apply(_.__h, _.__k), _.__k = [], _.__h.length && o.push(_), s = T(n);
					break e;
				}
				_.componentWillUpdate && _.componentWillUpdate(E, _.__s, O), D && _.componentDidUpdate && _.__h.push(function() {
					_.componentDidUpdate(x, S, ee);
				});
			} else D && !N.getDerivedStateFromProps && _.componentWillMount && _.componentWillMount(), D && _.componentDidMount && _.__h.push(_.componentDidMount);
			_.context = O, _.props = E, _.__P = e, _.__g &= -5, re = Z.__r, ae = D ? 1 : 25;
			do
				_.__g &= -9, re && re(t), u = _.render(_.props, _.state = _.__s, _.context);
			while (8 & _.__g && --ae);
			D && (h.push.apply(_.__h, _.__k), _.__k = []), _.state = _.__s, _.getChildContext && (r = y({}, r, _.getChildContext())), D && n.__c && _.getSnapshotBeforeUpdate && (ee = _.getSnapshotBeforeUpdate(x, S)), k = u && u.type === C && u.key == null ? u.props.children : u, E.__P && (u = s, i = (e = E.__P).namespaceURI, c = a = null, n.props && n.props.__P != e && (n.__k.some(function(e) {
				e && le(e, e);
			}), n.__k = null), s = n.__k && T(n, 0)), s = te(e, k, t, n, r, i, a, o, s, c, l), E.__P && (t.__e = null, s = u), t.__u &= -161, d && d.some(b), _.__h.length && o.push(_), 1 & _.__g && (_.__g &= -4);
		} catch (e) {
			if (o.length = f, t.__v = null, c || a) {
				if (e && e.then) {
					if (t.__u |= 128 | c, a) {
						for (~(j = a.indexOf(s || void 0)) || (j = a.length); (M = a[j - 1]) && M.nodeType == 8;) j--;
						for (; j < a.length; j++) if (M = a[j]) {
							if (a[j] = null, A) {
								if (M == ce) break;
							} else {
								if (M.nodeType != 8) break;
								M.data.startsWith("$s") && (ce = oe(A = M));
							}
						}
					}
					if (!A) {
						for (; s && s.nodeType == 8 && s.nextSibling;) s = s.nextSibling;
						A = s;
					}
					(u = oe(A = t.__c.__z || (t.__c.__z = A))) ? (t.__e = A, s = u) : t.__e = s, s &&= s.nextSibling;
				} else a && a.some(b);
			} else t.__e = n.__e;
			t.__k ||= n.__k || [], t.__k.some(function(e) {
				e && (e.__ = t);
			}), e && e.then || se(t), (u = n.__c) && u.__v != t && ((t.__c = u).__v = t), Z.__e(e, t, n);
		}
	} else s = t.__e = function(e, t, n, r, i, a, o, s, c, l) {
		var u, d, f, p, h, _, y, x, S = n.props || m, C = t.props, w = t.type;
		if (w == "svg" ? i = "http://www.w3.org/2000/svg" : w == "math" ? i = "http://www.w3.org/1998/Math/MathML" : i ||= "http://www.w3.org/1999/xhtml", a) {
			for (u = 0; u < a.length; u++) if ((h = a[u]) && (w ? h.localName == w : h.nodeType == 3)) {
				e = h, a[u] = null;
				break;
			}
		}
		if (!e) {
			if (x = l.ownerDocument || document, !w) return x.createTextNode(C);
			e = x.createElementNS(i, w, C.is ? C : l), s &&= (Z.__m && Z.__m(t, a), !1), a = null;
		}
		if (w) {
			if (l = w == "template" && e.content || e, a = w == "textarea" && C.defaultValue != null ? null : a && v.call(l.childNodes), !s && a) for (S = {}, u = 0; u < e.attributes.length; u++) S[(h = e.attributes[u]).name] = h.value;
			for (u in S) h = S[u], u == "dangerouslySetInnerHTML" ? f = h : u == "children" || u in C || u == "value" && "defaultValue" in C || u == "checked" && "defaultChecked" in C || ie(e, u, null, h, i);
			for (u in C) h = C[u], u == "children" ? p = h : u == "dangerouslySetInnerHTML" ? d = h : u == "value" ? _ = h : u == "checked" ? y = h : s && typeof h != "function" || S[u] === h || ie(e, u, h, S[u], i);
			d ? (s || f && (d.__html == f.__html || d.__html == e.innerHTML) || (e.innerHTML = d.__html), t.__k = []) : (f && (e.textContent = ""), (w == "foreignObject" || i == "http://www.w3.org/1998/Math/MathML" && g.test(w)) && (i = "http://www.w3.org/1999/xhtml"), te(l, p, t, n, r, i, a, o, a ? a[0] : n.__k && T(n, 0), s, c), a && a.some(b)), s && w != "textarea" || (u = "value", w == "progress" && _ == null ? e.removeAttribute(u) : _ == null || _ === e[u] && (w != "progress" || _) || ie(e, u, _, S[u], i), u = "checked", y != null && y != e[u] && ie(e, u, y, S[u], i));
		} else S === C || s && e.data == C || (e.data = C);
		return e;
	}(n.__e, t, n, r, i, a, o, c, l, e);
	return (u = Z.diffed) && u(t), s;
}
function oe(e, t) {
	if (e && e.nodeType == 8 && e.data.startsWith("$s")) for (var n = 1; e = e.nextSibling;) {
		if (e.nodeType == 8) {
			if (e.data.startsWith("$s")) n++;
			else if (e.data.startsWith("/$s") && !--n) return e;
		}
		t && t.push(e);
	}
}
function se(e) {
	e && (e.__c && (e.__c.__g |= 4), e.__k && e.__k.some(se));
}
function A(e, t, n) {
	for (var r = 0; r < n.length;) ce(n[r++], n[r++], n[r++]);
	Z.__c && Z.__c(t, e), e.some(function(t) {
		try {
			e = t.__h, t.__h = [], e.some(function(e) {
				e.call(t);
			});
		} catch (e) {
			Z.__e(e, t.__v);
		}
	});
}
function ce(e, t, n, r) {
	try {
		typeof e == "function" ? t ? t.__x = e(t) || 1 : (r &&= r.__c || r.__e) && (t = r.__x) && (r.__x = null, typeof t == "function" ? t() : e(null)) : e.current = t;
	} catch (e) {
		Z.__e(e, n);
	}
}
function le(e, t, n) {
	var r, i, a, o;
	if (Z.unmount && Z.unmount(e), !(r = e.ref) || r.current && r.current != e.__e || ce(r, null, t, e), r = e.__c) {
		if (r.componentWillUnmount) try {
			r.componentWillUnmount();
		} catch (e) {
			Z.__e(e, t);
		}
		r.__P = r.__n = null;
	}
	if (r = e.__k) for (o = 0; o < r.length; o++) r[o] && le(r[o], t, typeof e.type != "function" || n && !e.props.__P);
	n || ((r = e.__c) && (r = r.__z) && (i = oe(r, a = [])) && (r == e.__e && a.some(b), b(i), b(r)), b(e.__e)), e.__e = e.__c = e.__ = null;
}
function ue(e, t, n) {
	return this.constructor(e, n);
}
Z = { __e: function(e, t, n, r) {
	for (var i, a, o; t = t.__;) if ((i = t.__c) && (t = i.__v) && !(1 & i.__g)) {
		i.__g |= 4;
		try {
			if ((o = (a = i.constructor) && a.getDerivedStateFromError) && i.setState(a.getDerivedStateFromError(e)), i.componentDidCatch && (i.componentDidCatch(e, r || {}), o = 1), o && 8 & i.__g) return void (i.__g |= 2);
		} catch (t) {
			e = t;
		}
	}
	throw s = 0, e;
} }, rp = 0, i = function(e) {
	return e != null && e.constructor === p;
}, w.prototype.setState = function(e, t) {
	var n = this.__s;
	n && n != this.state || (n = this.__s = y({}, this.state)), typeof e == "function" && (e = e(y({}, n), this.props)), e && (y(n, e), this.__v && (t && this.__k.push(t), ee(this)));
}, w.prototype.forceUpdate = function(e) {
	this.__v && (this.__g |= 4, e && this.__h.push(e), ee(this));
}, w.prototype.render = C, a = [], s = 0, c = function(e, t) {
	return e.__v.__b - t.__v.__b;
}, l = Symbol(), u = /(PointerCapture)$|Capture$/i, d = 0, f = {};
// ../node_modules/preact-render-to-string/dist/index.module.js
var j = Symbol.for("react.recoverable");
function M(e) {
	return e != null && e.$$typeof === j;
}
var N = "__s", de = "__c", et = "__k", P = "__d", tt = "__s", nt = /[\s\n\\/='"\0<>]/, rt = /^(xlink|xmlns|xml)([A-Z])/, it = /^(?:accessK|auto[A-Z]|cell|ch|col|cont|cross|dateT|encT|form[A-Z]|frame|hrefL|inputM|maxL|minL|noV|playsI|popoverT|readO|rowS|src[A-Z]|tabI|useM|item[A-Z])/, at = /^ac|^ali|arabic|basel|cap|clipPath$|clipRule$|color|dominant|enable|fill|flood|font|glyph[^R]|horiz|image|letter|lighting|marker[^WUH]|overline|panose|pointe|paint|rendering|shape|stop|strikethrough|stroke|text[^L]|transform|underline|unicode|units|^v[^i]|^w|^xH/, ot = /* @__PURE__ */ new Set(["draggable", "spellcheck"]);
function st(e) {
	e.__g === void 0 ? e[P] = !0 : e.__g |= 8;
}
function ct(e) {
	e.__g === void 0 ? e[P] = !1 : e.__g &= -9;
}
function lt(e) {
	return e.__g === void 0 ? !0 === e[P] : !!(8 & e.__g);
}
var F = /["&<]/;
function ut(e) {
	if (e.length === 0 || !1 === F.test(e)) return e;
	for (var t = 0, n = 0, r = "", i = ""; n < e.length; n++) {
		switch (e.charCodeAt(n)) {
			case 34:
				i = "&quot;";
				break;
			case 38:
				i = "&amp;";
				break;
			case 60:
				i = "&lt;";
				break;
			default: continue;
		}
		n !== t && (r += e.slice(t, n)), r += i, t = n + 1;
	}
	return n !== t && (r += e.slice(t, n)), r;
}
var I = {}, L = /* @__PURE__ */ new Set(/* @__PURE__ */ "animation-iteration-count.border-image-outset.border-image-slice.border-image-width.box-flex.box-flex-group.box-ordinal-group.column-count.fill-opacity.flex.flex-grow.flex-negative.flex-order.flex-positive.flex-shrink.flood-opacity.font-weight.grid-column.grid-row.line-clamp.line-height.opacity.order.orphans.stop-opacity.stroke-dasharray.stroke-dashoffset.stroke-miterlimit.stroke-opacity.stroke-width.tab-size.widows.z-index.zoom".split(".")), dt = /[A-Z]/g;
function en(e) {
	var t = "";
	for (var n in e) {
		var r = e[n];
		if (r != null && r !== "") {
			var i = n[0] == "-" ? n : I[n] || (I[n] = n.replace(dt, "-$&").toLowerCase()), a = ";";
			typeof r != "number" || i.startsWith("--") || L.has(i) || (a = "px;"), t = t + i + ":" + r + a;
		}
	}
	return t || void 0;
}
function tn() {
	this.__d = !0;
}
function nn(e, t, n) {
	return {
		__v: e,
		context: t,
		__n: n,
		props: e.props,
		setState: tn,
		forceUpdate: tn,
		__d: !0,
		__h: []
	};
}
var rn = {}, an = [], on = Array.isArray, sn = Object.assign, R = "", cn = "<!--$s-->", ln = "<!--/$s-->";
function un(e, t) {
	t === void 0 && (t = !1);
	var n = t ? "<!--$s!-->" : cn;
	return on(e) ? (e.unshift(n), e.push(ln), e) : e && typeof e.then == "function" ? e.then(function(e) {
		return un(e, t);
	}) : n + e + ln;
}
function dn() {
	return {
		beforeDiff: Z.__b,
		afterDiff: Z.diffed,
		renderHook: Z.__r,
		unmountHook: Z.unmount,
		rootHook: Z.__,
		commitHook: Z.__c,
		catchError: Z.__e,
		errorBoundaries: Z.errorBoundaries
	};
}
function er(e) {
	var t = Z[N];
	Z[N] = !0;
	try {
		return e();
	} finally {
		Z[N] = t;
	}
}
function tr(e) {
	return e && e.suspended ? e.suspended.length : 0;
}
function nr(e, t, n, r, i, a) {
	a.unmounts && (typeof n != "string" || tr(r) != i || t && t.render) ? rr(e, t, a) : a.unmountHook(e);
}
function rr(e, t, n) {
	if (t && t.render) {
		var r = n.deferred ||= /* @__PURE__ */ new Set();
		if (r.has(t)) return;
		r.add(t);
	}
	n.unmounts.push(e, t);
}
function ir(e, t, n, r) {
	var i, a = e.type, o = !0;
	return e[de] ? (o = !1, (i = e[de]).state = i[tt]) : i = new a(e.props, t), e[de] = i, i.__v = e, i.props = e.props, i.context = t, i.__n = r, st(i), i.state ?? (i.state = rn), i[tt] ?? (i[tt] = i.state), a.getDerivedStateFromProps ? i.state = sn({}, i.state, a.getDerivedStateFromProps(i.props, i.state)) : o && i.componentWillMount ? (i.componentWillMount(), i.state = i[tt] === i.state ? i.state : i[tt]) : !o && i.componentWillUpdate && i.componentWillUpdate(), n.renderHook && n.renderHook(e), i.render(i.props, i.state, t);
}
function z(e, t, n, r, a, o, s, c) {
	if (e == null || !0 === e || !1 === e || e === R) return R;
	var l = typeof e;
	if (l != "object") return l == "function" ? R : l == "string" ? ut(e) : e + R;
	if (on(e)) {
		var u, d = R;
		a[et] = e;
		for (var f = e.length, p = 0; p < f; p++) {
			var m = e[p];
			if (m != null && typeof m != "boolean") {
				var h, g = z(m, t, n, r, a, o, s, c);
				typeof g == "string" ? d += g : (u ||= Array(f), d && u.push(d), d = R, on(g) ? (h = u).push.apply(h, g) : u.push(g));
			}
		}
		return u ? (d && u.push(d), u) : d;
	}
	if (!i(e)) return R;
	e.__ = a, c.beforeDiff && c.beforeDiff(e);
	var _ = e.type, v = e.props;
	if (typeof _ == "function") {
		var y, b, x, S = t;
		if (_ === C) {
			if ("tpl" in v) {
				for (var w, T = R, ee = 0; ee < v.tpl.length; ee++) if (T += v.tpl[ee], v.exprs && ee < v.exprs.length) {
					var E = v.exprs[ee];
					if (E == null) continue;
					if (typeof E == "object" && (i(E) || on(E))) {
						var te, D = z(E, t, n, r, e, o, s, c);
						typeof D == "string" ? T += D : (w ||= [], T && w.push(T), T = R, on(D) ? (te = w).push.apply(te, D) : w.push(D));
					} else T += E;
				}
				return w ? (T && w.push(T), w) : T;
			}
			if ("UNSTABLE_comment" in v) return "<!--" + ut(v.UNSTABLE_comment) + "-->";
			b = v.children;
		} else {
			if ((y = _.contextType) != null) {
				var ne = t[y.__c];
				S = ne ? ne.props.value : y.__;
			}
			var O = _.prototype && typeof _.prototype.render == "function";
			if (O) b = ir(e, S, c, t), x = e[de];
			else {
				e[de] = x = nn(e, S, t);
				for (var re = 0; lt(x) && re++ < 25;) {
					ct(x), c.renderHook && c.renderHook(e);
					try {
						b = _.call(x, v, S);
					} catch (t) {
						throw o && t && typeof t.then == "function" && (e._suspended = !0), c.unmounts && rr(e, x, c), t;
					}
				}
				st(x);
			}
			if (x.getChildContext != null && (t = sn({}, t, x.getChildContext())), O && c.errorBoundaries && (_.getDerivedStateFromError || x.componentDidCatch)) {
				b = b != null && b.type === C && b.key == null && b.props.tpl == null ? b.props.children : b;
				var ie, ae = tr(s);
				try {
					return ie = z(b, t, n, r, e, o, !1, c);
				} catch (i) {
					if (M(i)) throw i;
					return _.getDerivedStateFromError && (x[tt] = _.getDerivedStateFromError(i)), x.componentDidCatch && x.componentDidCatch(i, rn), lt(x) ? (b = ir(e, t, c), (x = e[de]).getChildContext != null && (t = sn({}, t, x.getChildContext())), ie = z(b = b != null && b.type === C && b.key == null && b.props.tpl == null ? b.props.children : b, t, n, r, e, o, s, c)) : R;
				} finally {
					c.afterDiff && c.afterDiff(e), c.unmountHook && nr(e, x, ie, s, ae, c);
				}
			}
		}
		b = b != null && b.type === C && b.key == null && b.props.tpl == null ? b.props.children : b;
		var k = x && x.__c && function(i) {
			if (!M(i)) throw i;
			var a = function() {
				return c.done ? R : z(v.fallback, t, n, r, e, o, s, c);
			};
			return un(o ? cr(a) : er(a), !0);
		}, oe = tr(s), se = !1;
		try {
			var A = z(b, t, n, r, e, o, s, c);
			return c.afterDiff && c.afterDiff(e), c.unmountHook && (se = !0, nr(e, x, A, s, oe, c)), o && k && typeof A != "string" ? sr(A).catch(k) : e._suspended ? un(A) : A;
		} catch (i) {
			if (c.unmounts && !se && rr(e, x, c), M(i)) {
				if (!k) throw i;
				if (!s || o) return k(i);
			}
			if (!o && s && s.onError) {
				var ce = function i(a) {
					return s.onError(a, e, function(e, a) {
						try {
							return er(function() {
								return z(e, t, n, r, a, o, s, c);
							});
						} catch (e) {
							return i(e);
						}
					});
				}(i);
				return ce === void 0 ? (c.catchError && c.catchError(i, e), R) : ce;
			}
			if (!o || !i || typeof i.then != "function") throw i;
			var le = _ === C && a[de], ue = le && le.__m, j = i.then(function i() {
				if (c.done) return R;
				ue && (ue[1] = 0);
				try {
					var a = er(function() {
						return z(b, t, n, r, e, o, s, c);
					});
					return e._suspended ? un(a) : a;
				} catch (e) {
					if (!e || typeof e.then != "function") throw e;
					return e.then(i);
				}
			});
			return k ? sr(j).catch(k) : j;
		}
	}
	var N, P = "<" + _, F = R;
	for (var I in v) {
		var L = v[I];
		if (typeof (L = or(L) ? L.value : L) != "function" || I === "class" || I === "className") {
			switch (I) {
				case "children":
					N = L;
					continue;
				case "key":
				case "ref":
				case "__self":
				case "__source": continue;
				case "htmlFor":
					if ("for" in v) continue;
					I = "for";
					break;
				case "className":
					if ("class" in v) continue;
					I = "class";
					break;
				case "defaultChecked":
					I = "checked";
					break;
				case "defaultSelected":
					I = "selected";
					break;
				case "defaultValue":
				case "value":
					switch (I = "value", _) {
						case "textarea":
							N = L;
							continue;
						case "select":
							r = L;
							continue;
						case "option": r != L || "selected" in v || (P += " selected");
					}
					break;
				case "dangerouslySetInnerHTML":
					F = L && L.__html;
					continue;
				case "style":
					typeof L == "object" && (L = en(L));
					break;
				case "acceptCharset":
					I = "accept-charset";
					break;
				case "httpEquiv":
					I = "http-equiv";
					break;
				default:
					if (nt.test(I) || I[0] == "o" && I[1] == "n") continue;
					rt.test(I) ? I = I.replace(rt, "$1:$2").toLowerCase() : I[4] !== "-" && !ot.has(I) || L == null ? n ? at.test(I) && (I = I === "panose1" ? "panose-1" : I.replace(/([A-Z])/g, "-$1").toLowerCase()) : it.test(I) && (I = I.toLowerCase()) : L += R;
			}
			L != null && !1 !== L && (P = !0 === L || L === R ? P + " " + I : P + " " + I + "=\"" + ut(L + R) + "\"");
		}
	}
	if (nt.test(_)) throw Error(_ + " is not a valid HTML tag name in " + P + ">");
	if (F || (typeof N == "string" ? F = ut(N) : N != null && !1 !== N && !0 !== N && (F = z(N, t, _ === "svg" || _ !== "foreignObject" && n, r, e, o, s, c))), c.afterDiff && c.afterDiff(e), c.unmountHook && c.unmountHook(e), !F && ar.has(_)) return P + "/>";
	var dt = "</" + _ + ">", tn = P + ">";
	return on(F) ? [tn].concat(F, [dt]) : typeof F == "string" ? tn + F + dt : [
		tn,
		F,
		dt
	];
}
var ar = /* @__PURE__ */ new Set([
	"area",
	"base",
	"br",
	"col",
	"command",
	"embed",
	"hr",
	"img",
	"input",
	"keygen",
	"link",
	"meta",
	"param",
	"source",
	"track",
	"wbr"
]);
function or(e) {
	return typeof e == "object" && !!e && typeof e.peek == "function" && "value" in e;
}
function sr(e) {
	return Promise.resolve(e).then(function(e) {
		return on(e) ? Promise.all(e.map(sr)).then(function(e) {
			return e.join(R);
		}) : e;
	});
}
function cr(e) {
	try {
		return er(e);
	} catch (t) {
		if (!t || typeof t.then != "function") throw t;
		return Promise.resolve(t).then(function() {
			return cr(e);
		});
	}
}
// src/hanging/depth-index.ts
var lr = 4, B = 16;
function ur(e) {
	let t = {
		depth: e,
		levels: []
	};
	for (let n = Math.floor(e.length / B); n > 0; n = Math.floor(n / B)) {
		let r = {
			shallowest: new Int32Array(n),
			deepest: new Int32Array(n)
		}, i = t.levels.at(-1);
		for (let t = 0; t < n; t++) {
			let n = {
				shallowest: -1,
				deepest: 0
			};
			ti(e, i, t * B, (t + 1) * B, n), r.shallowest[t] = n.shallowest, r.deepest[t] = n.deepest;
		}
		t.levels.push(r);
	}
	return t;
}
function dr({ depth: e, levels: t }, n, r) {
	let i = {
		shallowest: -1,
		deepest: 0
	}, [a, o] = [n, r + 1];
	for (let n = 0;; n++) {
		let r = n > 0 ? t[n - 1] : void 0, [s, c] = [Math.ceil(a / B), Math.floor(o / B)];
		if (s >= c) return ti(e, r, a, o, i), i;
		ti(e, r, a, s * B, i), ti(e, r, c * B, o, i), [a, o] = [s, c];
	}
}
function ei({ depth: e, levels: t }, n, r) {
	let i = (t) => e[t] > e[n], a = n + r;
	for (; a >= 0 && a < e.length && i(a);) {
		let e = r > 0 ? a : a + 1, n = 0;
		for (let r = 0; r < t.length && !(e & (B << n) - 1); r++) {
			let { shallowest: e } = t[r], o = a >> n + lr;
			if (o >= e.length || !i(e[o])) break;
			n += lr;
		}
		a += r << n;
	}
	return a;
}
function ti(e, t, n, r, i) {
	let { shallowest: a, deepest: o } = i, s = a < 0 ? 2 ** 30 : e[a];
	for (let i = n; i < r; i++) {
		let n = t ? t.shallowest[i] : i;
		e[n] < s && (a = n, s = e[n]), o = Math.max(o, t ? t.deepest[i] : e[i]);
	}
	i.shallowest = a, i.deepest = o;
}
function ni({ depth: e, ...t }) {
	let n = ur(e);
	return {
		...t,
		depths: n,
		root: dr(n, 0, e.length - 1).shallowest
	};
}
var ri = ({ depths: e }, t) => [ei(e, t, -1) + 1, ei(e, t, 1) - 1];
function ii(e, t) {
	let { depths: n } = e, [r, i] = ri(e, t);
	return {
		parent: [r - 1, i + 1].find((e) => n.depth[e] === n.depth[t] - 1) ?? -1,
		left: dr(n, r, t - 1).shallowest,
		right: dr(n, t + 1, i).shallowest
	};
}
var ai = (e, t) => Object.values(ii(e, t)).filter((e) => e !== -1), oi = (e, t) => ai(e, t).length, 
// src/base/numbers.ts
V = (e, t, n) => Math.max(t, Math.min(n, e));
function si(e, t) {
	let [n, r] = [0, e.length];
	for (; n < r;) {
		let i = n + r >>> 1;
		e[i] < t ? n = i + 1 : r = i;
	}
	return n;
}
var ci = (e, t) => e[si(e, t)] === t, li = (e, t) => Array.from({ length: Math.max(0, t - e) }, (t, n) => e + n);
// src/words/sentence.ts
function H(e, ...t) {
	return e.flatMap((e, n) => n < t.length ? [e, ...((e) => Array.isArray(e) ? e : [{ value: String(e) }])(t[n])] : [e]);
}
var e = (e, t = ["", ""]) => (n) => {
	let r = typeof n == "string", [i, a] = r ? t : e;
	return [
		i,
		{
			value: String(n),
			isName: r
		},
		a
	];
}, di = new Intl.NumberFormat("en"), U = (e) => di.format(e);
function t(e, t) {
	let n = new Intl.ListFormat(e);
	return ({ ids: e, more: r }) => n.format([...e.map(String), ...r > 0 ? [t(U(r))] : []]);
}
var ta = (e, t) => `first(${e}) = ${t}`, na = (e) => /\p{sc=Arabic}|\p{sc=Hebrew}/u.test(e) ? `⁧${e}⁩` : e, ra = (e) => `“${na(e)}”`, 
// ../node_modules/preact/jsx-runtime/dist/jsxRuntime.mjs
ia = Symbol.for("pv"), aa = 0;
function W(e, t, n, r, i, a) {
	t ||= {};
	var o, s, c = t;
	if ("ref" in c && typeof e != "function") for (s in c = {}, t) s == "ref" ? o = t[s] : c[s] = t[s];
	var l = {
		type: e,
		props: c,
		key: n,
		ref: o,
		__k: null,
		__: null,
		__b: 0,
		__e: null,
		__c: null,
		constructor: ia,
		__v: --aa,
		__i: -1,
		__u: 0
	};
	return (i || a) && (l.__source = i, l.__self = a), Z.vnode && Z.vnode(l), l;
}
// src/picture/looks.tsx
var G = (e) => `var(--${e})`, oa = {
	plain: ["line", "paper"],
	waiting: ["edge", "paper"],
	barred: ["edge", "line"],
	written: ["accent", "accent-soft"],
	optimal: ["accent", "accent-soft"],
	root: ["accent", "accent"],
	hung: ["hung", "hung-soft"],
	next: ["next", "next-soft"],
	wrong: ["wrong", "wrong-soft"],
	selected: ["ink", "paper"]
}, sa = (e) => G(oa[e][0]), ca = (e) => G(oa[e][1]), la = (e, t = 1, n) => ({
	fill: "none",
	stroke: e,
	"stroke-width": t,
	"stroke-dasharray": n
}), K = {
	picture: {
		fill: G("ink"),
		"font-weight": 600,
		"text-anchor": "middle",
		"stroke-linecap": "round"
	},
	paper: { fill: G("paper") },
	muted: {
		fill: G("muted"),
		"font-weight": 400
	},
	title: {
		"font-size": 14,
		"text-anchor": "start"
	},
	caption: {
		fill: G("muted"),
		"font-size": 12,
		"font-weight": 400,
		"text-anchor": "start"
	},
	guides: la(G("border"), 1, "1 5"),
	leaders: la(G("edge")),
	hook: la(G("accent"), 1.8),
	dragged: la(G("ink"), 2, "4 5"),
	silhouette: {
		...la(G("accent-mid"), .7),
		fill: G("accent-soft")
	}
}, ua = (e = !1, t = !1, n = !1) => la(G(e ? "accent" : "edge"), (e ? 3.5 : 1.6) * (n ? .6 : 1), t ? "2 5" : void 0), da = (e) => ({
	class: `ring ${e}`,
	...e === "optimal" ? la(sa(e), 1.5, "3 3.5") : la(sa(e), 2)
}), eo = (e) => ({
	fill: ca(e),
	stroke: sa(e)
}), to = (e) => ({
	...eo(e),
	"stroke-width": 1.6,
	"stroke-dasharray": e === "barred" ? "2 4" : void 0
}), no = (e) => e === "barred" ? K.muted : { fill: e === "root" ? G("on-accent") : void 0 }, ro = (e) => ({
	fill: ca(e),
	stroke: e === "waiting" ? G("border") : e === "written" ? G("accent-mid") : sa(e)
}), q = (e) => /* @__PURE__ */ W("text", {
	dy: "0.35em",
	...e
}), 
// src/picture/scene/edges.ts
io = [
	0,
	.35,
	.7,
	1
], ao = 3, oo = 24;
function so(e, t, n) {
	let r = (r) => ({
		x: e.x + (t.x - e.x) * (r + (1 - r) * n),
		y: e.y + (t.y - e.y) * r * (1 - n)
	});
	return [r(1 / 3), r(2 / 3)];
}
function co(e, t, n, { halfWidth: r, radius: i }) {
	let [a, o] = [t.x - e.x, t.y - e.y];
	return [-1, 1].some((t) => {
		let s = n.x + t * (r - i), c = Math.max(0, Math.min(1, ((s - e.x) * a + (n.y - e.y) * o) / (a * a + o * o)));
		return Math.hypot(e.x + c * a - s, e.y + c * o - n.y) < i + ao;
	});
}
function lo(e, t, n) {
	let r = ({ x: e, y: t }) => `${e.toFixed(1)} ${t.toFixed(1)}`;
	return n === 0 ? `M${r(e)}L${r(t)}` : `M${r(e)}C${so(e, t, n).map(r).join(" ")} ${r(t)}`;
}
// src/picture/marks.tsx
var J = ({ x: e, y: t }) => `translate(${e.toFixed(2)} ${t.toFixed(2)})`, uo = (e) => `M${e.map(({ x: e, y: t }) => `${e.toFixed(1)} ${t.toFixed(1)}`).join("L")}Z`;
function es({ climbed: e }, { upper: t, lower: n }) {
	return e !== void 0 && ci(e, t.rank) && ci(e, n.rank);
}
function ts({ figure: e, scene: t }) {
	let n = [!1, !0].flatMap((e) => [!0, !1].map((t) => ({
		climbs: e,
		skips: t,
		d: ""
	})));
	for (let r of t.edges) {
		let t = n[2 * Number(es(e, r)) + Number(!r.skipsNodes)];
		t.d += lo(r.upper, r.lower, r.bend);
	}
	return /* @__PURE__ */ W("g", { children: [t.silhouette.length > 0 && /* @__PURE__ */ W("path", {
		...K.silhouette,
		d: uo(t.silhouette)
	}), n.map(({ climbs: e, skips: n, d: r }, i) => r && /* @__PURE__ */ W("path", {
		...ua(e, n, !t.glyph.fontSize),
		d: r
	}, i))] });
}
function ns({ regions: e, strips: t }, n) {
	return e?.find(({ span: [e, t] }) => e <= n && n <= t)?.tone ?? (n < t[0].written ? "written" : "waiting");
}
function rs(e, t) {
	let { pose: n, barsDegreeThree: r } = e;
	return t === n.root ? "root" : r && oi(n.hanging, t) === 3 ? "barred" : ns(e, t);
}
function is({ figure: e, scene: { nodes: t, glyph: n } }) {
	return /* @__PURE__ */ W("g", {
		"font-size": n.fontSize,
		children: t.map((t) => {
			let { id: r, rank: i, x: a, y: o } = t, s = rs(e, i), c = (s === "hung" || s === "next") && { fill: G("paper") };
			return n.fontSize ? /* @__PURE__ */ W("g", {
				"data-node": r,
				class: `node ${s}`,
				transform: J(t),
				children: [/* @__PURE__ */ W(as, {
					glyph: n,
					...to(s),
					...c
				}), /* @__PURE__ */ W(q, {
					...no(s),
					children: r
				})]
			}, r) : /* @__PURE__ */ W("circle", {
				"data-node": r,
				fill: sa(s),
				cx: a,
				cy: o,
				r: n.radius
			}, r);
		})
	});
}
function as({ glyph: e, grown: t = 0, ...n }) {
	let [r, i] = [e.halfWidth + t, e.radius + t];
	return /* @__PURE__ */ W("rect", {
		x: -r,
		y: -i,
		width: 2 * r,
		height: 2 * i,
		rx: i,
		...n
	});
}
function os({ figure: e, scene: t }) {
	let n = t.nodes.find(({ rank: t }) => t === e.pose.root);
	return !n || !t.glyph.fontSize ? null : /* @__PURE__ */ W("path", {
		...K.hook,
		transform: J(n),
		d: `M0 ${-t.glyph.radius}v-11a3 3 0 1 1 .01 0`
	});
}
// src/picture/adornments.tsx
function ss({ figure: e, scene: t }, { rank: n, id: r }) {
	let { pose: i, pins: a, optimalRoots: o } = e, s = t.glyph.fontSize !== void 0, c = a.findLast((e) => e.rank === n && (!s || e.tone !== "root")), l = s && o && n !== i.root && ci(o, r);
	return c?.tone ?? (l ? "optimal" : void 0);
}
function cs(e) {
	let { nodes: t, glyph: n } = e.scene;
	return /* @__PURE__ */ W("g", { children: t.flatMap((t) => {
		let r = ss(e, t);
		return r ? /* @__PURE__ */ W(as, {
			...da(r),
			glyph: n,
			grown: 3.5,
			transform: J(t)
		}, t.id) : [];
	}) });
}
function ls() {
	return /* @__PURE__ */ W("g", {
		stroke: G("paper"),
		children: [/* @__PURE__ */ W("circle", {
			r: 7,
			fill: G("wrong")
		}), /* @__PURE__ */ W("path", {
			d: "m-3-3 6 6m0-6-6 6",
			"stroke-width": 1.6
		})]
	});
}
var us = ({ figure: { race: e }, scene: { nodes: t } }) => e ? t.filter(({ rank: t }) => e.beatenBy[t] > e.decision) : [], ds = ({ figure: { race: e }, scene: { nodes: t } }) => e?.knocksOut ? t.filter(({ rank: t }) => e.beatenBy[t] === e.decision) : [];
function ec(e) {
	let { glyph: t } = e.scene;
	return e.figure.race ? /* @__PURE__ */ W("g", { children: [t.fontSize ? us(e).map((n) => /* @__PURE__ */ W(as, {
		"data-in-race": n.id,
		...da("optimal"),
		glyph: t,
		grown: ss(e, n) ? 7 : 3.5,
		transform: J(n)
	}, n.id)) : /* @__PURE__ */ W("path", {
		fill: "none",
		stroke: G("accent"),
		d: tc(us(e), t.radius + 1.5)
	}), ds(e).map((e) => {
		let { id: n, x: r, y: i } = e;
		return /* @__PURE__ */ W("g", {
			"data-knocked-out": n,
			transform: `${J(t.fontSize ? {
				x: r + .8 * t.halfWidth,
				y: i + .7 * t.radius
			} : e)} scale(${V(t.radius / 15, .45, 1)})`,
			children: /* @__PURE__ */ W(ls, {})
		}, n);
	})] }) : null;
}
var tc = (e, t) => e.map(({ x: e, y: n }) => `M${e.toFixed(1)} ${(n - t).toFixed(1)}a${t} ${t} 0 1 0 .01 0`).join("");
function nc() {
	return /* @__PURE__ */ W(C, { children: [/* @__PURE__ */ W("circle", {
		r: 8,
		...K.paper,
		stroke: G("edge")
	}), /* @__PURE__ */ W("path", {
		d: "M-4-2h8l-2-2M4 2h-8l2 2",
		fill: "none",
		stroke: G("muted"),
		"stroke-width": 1.2,
		"stroke-linejoin": "round"
	})] });
}
var rc = ({ figure: { owner: e, pose: t }, scene: { nodes: n, glyph: r } }) => e && r.fontSize ? n.filter(({ rank: e }) => t.hanging.swapped[e] === 1) : [];
function ic(e) {
	let { glyph: t } = e.scene, n = .25 * t.radius - 1;
	return /* @__PURE__ */ W("g", { children: rc(e).map(({ id: r, rank: i, x: a, y: o }) => /* @__PURE__ */ W("g", {
		"data-swapped": r,
		transform: `${J({
			x: a + (e.figure.pose.parent(i) > i ? -1 : 1) * (t.halfWidth - n),
			y: o - t.radius + n
		})} scale(${Math.min(1, t.radius / 15)})`,
		children: /* @__PURE__ */ W(nc, {})
	}, r)) });
}
function ac({ first: e, width: t, height: n }) {
	return /* @__PURE__ */ W(C, { children: [/* @__PURE__ */ W("rect", {
		fill: G("hung"),
		x: -t / 2,
		y: -n / 2,
		width: t,
		height: n,
		rx: 4
	}), /* @__PURE__ */ W(q, {
		...K.paper,
		children: e
	})] });
}
function oc({ figure: { firsts: e, pose: t }, scene: { nodes: n, glyph: r } }) {
	if (!e || !r.fontSize) return null;
	let i = 1.15 * r.fontSize;
	return /* @__PURE__ */ W("g", {
		"font-size": .85 * r.fontSize,
		children: n.filter(({ rank: e }) => e !== t.root).map(({ id: t, rank: n, x: a, y: o }) => /* @__PURE__ */ W("g", {
			"data-first": t,
			transform: J({
				x: a,
				y: o + r.radius + .3 * i
			}),
			children: /* @__PURE__ */ W(ac, {
				first: e[n],
				width: 2 * r.halfWidth - .6 * r.radius,
				height: i
			})
		}, t))
	});
}
// src/picture/scene/glyph.ts
var sc = 110, cc = 9, lc = .64, uc = ({ spacing: e, width: t, isUnbounded: n }) => n || t / e <= sc;
function dc(e, t) {
	let n = (t) => e.match(t)?.length ?? 0, [r, i] = [n(/[\u3000-\uffff]/g), n(/[ (),.:fijlrt]/g)];
	return t * (r + .4 * i + lc * (n(/\P{Cf}/gu) - r - i));
}
var el = 24, tl = 16, nl = (e) => /* @__PURE__ */ W("path", {
	...e,
	d: "M-8 0h16"
}), rl = (e) => /* @__PURE__ */ W("circle", {
	r: 6,
	...e
}), 
// src/picture/scene/camera.ts
il = 84, al = (e) => e < 500 ? 10 : 24, Y = ({ origin: e, spacing: t }, n) => e + t * (n + .5), ol = ({ origin: e, spacing: t }, n) => Math.floor((n - e) / t);
function sl(e, t) {
	return function(e, t) {
		let { width: n } = e, r = n - t * e.spacing, i = r >= 2 * al(n) ? r / 2 : V(e.origin, r - al(n), al(n));
		return {
			...e,
			origin: i
		};
	}({
		origin: 0,
		spacing: Math.min(il, Math.max(1, t - 2 * al(t)) / e),
		width: t
	}, e);
}
function cl({ span: [e, t] }, n) {
	let r = (e) => V(Y(n, e), -20, n.width + 20);
	return [r(e - .5), r(t + .5)];
}
function ll({ regions: e, relation: t }, n, r, i) {
	let [a, o] = e ?? [];
	if (!a || !t) return [];
	let s = [
		{
			text: a.label,
			tone: a.tone
		},
		{
			text: t,
			tone: "plain"
		},
		...o ? [{
			text: o.label,
			tone: o.tone
		}] : []
	], c = s.map(({ text: e }) => i(e) + 3), l = c.reduce((e, t) => e + t), [u, d] = cl(a, n), f = V(o ? d - c[0] - c[1] / 2 : (u + d - l) / 2, 4, n.width - l - 4);
	return s.map((e, t) => ({
		...e,
		width: c[t] - 3,
		x: c.slice(0, t).reduce((e, t) => e + t, f + c[t] / 2),
		y: r - 18
	}));
}
// src/picture/annotations.tsx
var ul = 12, dl = (e) => dc(e, ul) + 14;
function eu({ figure: e, scene: t, camera: n, bottom: r }) {
	return /* @__PURE__ */ W("g", { children: e.regions?.map((e) => {
		let i = function(e, t, n, r) {
			let [i, a] = cl(e, n), o = t.nodes.filter(({ rank: t }) => e.span[0] <= t && t <= e.span[1]), s = Math.min(...o.map(({ y: e }) => e)) - t.glyph.radius - 9;
			return s < r ? {
				x: i + 1.5,
				y: s,
				width: Math.max(2, a - i - 3),
				height: r - s
			} : void 0;
		}(e, t, n, r);
		return i && /* @__PURE__ */ W("rect", {
			fill: ca(e.tone),
			...i,
			rx: 10
		}, e.tone);
	}) });
}
function tu({ figure: e, scene: t, camera: n, top: r, bottom: i }) {
	let a = function(e, t, n, r, i) {
		let a = [], o = t.nodes.filter(({ rank: t }) => e.some((e) => e.rank === t));
		for (let s of e) {
			let e = o.find(({ rank: e }) => e === s.rank);
			if (e && t.glyph.fontSize || a.some((e) => e.rank === s.rank)) continue;
			let c = Y(n, s.rank), l = na(s.label), u = e ? l : c < 0 ? `‹ ${l}` : `${l} ›`, d = i(u), f = V(c, d / 2 + 6, n.width - d / 2 - 6), p = Math.max(r + 11 + 4, e ? e.y - 22 : r), m = (e) => Math.abs(e.x - f) < (e.width + d) / 2 + 2 && Math.abs(e.y - p) < 24, h = () => o.some((e) => Math.abs(e.x - f) < d / 2 + 6 && Math.abs(e.y - p) < 18);
			for (; a.some(m) || h();) p += 6;
			a.push({
				rank: s.rank,
				tone: s.tone,
				text: u,
				width: d,
				x: f,
				y: p,
				node: e
			});
		}
		return a;
	}(e.pins, t, n, r, dl), o = a.map(({ x: e, y: t, node: n }) => n ? `M${e} ${t}L${n.x} ${n.y}` : "");
	return /* @__PURE__ */ W("g", {
		"font-size": ul,
		children: [/* @__PURE__ */ W("path", {
			...K.leaders,
			d: o.join("") || void 0
		}), [...ll(e, n, i, dl), ...a].map((e, t) => /* @__PURE__ */ W("g", {
			class: "tag",
			"data-pin": e.rank,
			transform: J(e),
			children: [/* @__PURE__ */ W("rect", {
				...eo(e.tone),
				x: -e.width / 2,
				y: -11,
				width: e.width,
				height: 22,
				rx: 6
			}), /* @__PURE__ */ W(q, {
				...no(e.tone),
				children: e.text
			})]
		}, t))]
	});
}
// src/picture/scene/columns.ts
var nu = 5, ru = 260, iu = .2;
function au({ spacing: e, width: t, isUnbounded: n }) {
	let r = Math.max(nu, n ? 0 : t / ru) / e;
	return r <= 1 ? 1 : 2 ** Math.ceil(Math.log2(r));
}
function ou(e) {
	let t = e.map(() => void 0), n = e.map((e, t) => t);
	for (let r of [n, n.toReversed()]) {
		let n = [];
		for (let i of r) {
			let { rank: r } = e[i], a = (t) => {
				let [n, i] = e[t].span;
				return n <= r && r <= i;
			};
			for (; n.length > 0 && !a(n[n.length - 1]);) n.pop();
			let [o, s] = [n.at(-1), t[i]];
			o !== void 0 && (s === void 0 || e[o].depth > e[s].depth) && (t[i] = o), n.push(i);
		}
	}
	return t;
}
// src/picture/scene/depth-scale.ts
var su = 96;
function cu(e, t, { top: n, bottom: r }) {
	let i = Math.max(1, r - n), a = Math.min(su, i / Math.max(e, 1e-9)), o = n + (i - e * a) / 3;
	return {
		rowHeight: a,
		y: (e) => V(o + t(e) * a, n - i, r + i)
	};
}
function lu({ hanging: e }, t, { rank: n, span: r }) {
	let [i, a] = [t[0].start, t[t.length - 1].end];
	return i < r[0] && r[1] < a ? [] : ai(e, n).filter((e) => e < i || e > a);
}
// src/picture/strip.tsx
var uu = 28, du = 4, ed = 16, td = 22, nd = 10, rd = ({ owner: e }) => 32 + (e ? ed : 0), id = (e) => e.reduce((e, t) => e + rd(t), td);
function ad({ top: e, labels: t, ...n }) {
	let { figure: r, camera: i } = n, { strips: a } = r, o = (t) => e + id(a.slice(0, t + 1)) - td, s = n.scene.glyph.fontSize ? od : sd;
	return /* @__PURE__ */ W("g", { children: [a.map((e, r) => /* @__PURE__ */ W("g", {
		transform: `translate(0 ${o(r) - uu - du})`,
		children: [e.owner && /* @__PURE__ */ W(q, {
			...K.caption,
			x: Math.max(10, Y(i, -.5) + 2),
			y: -8,
			children: na(t[e.owner])
		}), /* @__PURE__ */ W(s, {
			...n,
			strip: e
		})]
	}, r)), /* @__PURE__ */ W(cd, {
		camera: i,
		nodes: a[0].order.length,
		y: o(a.length - 1) + 7
	})] });
}
function od({ figure: e, scene: t, camera: n, strip: { order: r, written: i, wrong: a, selected: o } }) {
	let s = Math.min(n.spacing - 2, 2 * t.glyph.halfWidth + 4);
	return /* @__PURE__ */ W("g", {
		"font-size": t.glyph.fontSize,
		children: t.nodes.map(({ rank: t }) => {
			let c = a?.includes(t) ? "wrong" : t < i ? ns(e, t) : "waiting";
			return /* @__PURE__ */ W("g", {
				class: `cell ${c}`,
				transform: `translate(${Y(n, t).toFixed(2)} ${uu / 2})`,
				children: [/* @__PURE__ */ W("rect", {
					...ro(c),
					...t === o && {
						stroke: G("ink"),
						"stroke-width": 2
					},
					x: -s / 2,
					y: -14,
					width: s,
					height: uu,
					rx: 5
				}), t < i ? /* @__PURE__ */ W(q, { children: r[t] }) : /* @__PURE__ */ W(q, {
					...K.muted,
					children: "?"
				})]
			}, t);
		})
	});
}
function sd({ camera: e, strip: { order: t, written: n, wrong: r } }) {
	let i = (t) => V(Y(e, t - .5), -8, e.width + 8), a = (e) => /* @__PURE__ */ W("rect", {
		x: i(0),
		y: 8,
		width: i(e) - i(0),
		height: 16,
		rx: 4
	});
	return /* @__PURE__ */ W(C, { children: [
		/* @__PURE__ */ W("g", {
			...ro("waiting"),
			children: a(t.length)
		}),
		/* @__PURE__ */ W("g", {
			...ro("written"),
			children: a(n)
		}),
		r?.map((e) => /* @__PURE__ */ W("path", {
			...da("wrong"),
			d: `M${i(e + .5)} 3v26`
		}, e))
	] });
}
function cd({ camera: e, nodes: t, y: n }) {
	let r = dc(U(t), nd) + 6, i = (r <= e.spacing ? r : 2 * r) / e.spacing, a = 10 ** Math.max(0, Math.floor(Math.log10(i))), o = a * ([
		1,
		2,
		5
	].find((e) => e * a >= i) ?? 10), [s, c] = [r / 2, e.width - r / 2].map((n) => V(ol(e, n) + 1, 1, t));
	return /* @__PURE__ */ W("g", {
		...K.muted,
		"font-size": nd,
		children: li(Math.ceil(s / o), Math.floor(c / o) + 1).map((t) => /* @__PURE__ */ W(q, {
			x: Y(e, t * o - 1),
			y: n,
			children: U(t * o)
		}, t))
	});
}
function ld(e) {
	let { figure: t, scene: n, camera: r, top: i, bottom: a, stripTop: o, labels: s } = e, { owner: c, losesAt: l } = t, u = e.hasTitle && c && s[c], d = {
		figure: t,
		scene: n
	}, f = {
		...d,
		camera: r,
		top: i + (u ? 24 : 0),
		bottom: o - 6
	}, p = n.glyph.fontSize ? n.nodes.filter(({ rank: e }) => e < t.strips[0].written) : [], m = Math.max(3, 2 * n.glyph.halfWidth + 12);
	return /* @__PURE__ */ W(C, { children: [
		/* @__PURE__ */ W("rect", {
			...K.paper,
			y: i,
			width: r.width,
			height: a - i
		}),
		l !== void 0 && Math.abs(Y(r, l)) < 2 * r.width && /* @__PURE__ */ W("rect", {
			fill: ca("wrong"),
			x: Y(r, l) - m / 2,
			y: i + 8,
			width: m,
			height: a - i - 10,
			rx: 8
		}),
		/* @__PURE__ */ W(eu, { ...f }),
		/* @__PURE__ */ W("path", {
			...K.guides,
			d: p.map(({ x: e, y: t }) => `M${e.toFixed(1)} ${o}V${t.toFixed(1)}`).join("") || void 0
		}),
		/* @__PURE__ */ W(ts, { ...d }),
		/* @__PURE__ */ W(os, { ...d }),
		/* @__PURE__ */ W(is, { ...d }),
		/* @__PURE__ */ W(cs, { ...d }),
		/* @__PURE__ */ W(ec, { ...d }),
		/* @__PURE__ */ W(ic, { ...d }),
		/* @__PURE__ */ W(oc, { ...d }),
		/* @__PURE__ */ W(ad, {
			...d,
			camera: r,
			top: o,
			labels: s
		}),
		/* @__PURE__ */ W(tu, { ...f }),
		u && /* @__PURE__ */ W(q, {
			...K.title,
			x: 14,
			y: i + 18,
			children: na(u)
		})
	] });
}
var ud = 720, dd = 30, ef = 40, tf = 24;
function nf({ t: e, figures: t, caption: n, camera: r }) {
	let i = t[0].pose.hanging.inorder.length, a = r ?? sl(i, ud), o = i <= 999, s = Math.max(ud, a.width, o ? i * dd + 48 : 0), c = s / a.width, l = o ? {
		...sl(i, s),
		isUnbounded: !0
	} : {
		width: s,
		origin: a.origin * c,
		spacing: a.spacing * c
	}, [u, d] = [0, s].map((e) => V(ol(l, e) + 1, 1, i)), f = d - u + 1 < i ? e.picture.ranks({
		from: u,
		to: d,
		nodes: i
	}) : e.picture.nodes({ nodes: i }), p = na([...n, f].join(" · ")), m = ef + t.length * Math.max(...t.map(({ pose: e }) => V(180 + 36 * e.extremes(0, i - 1).deepest, 360, 900))), h = (
	// src/picture/pane.tsx
	function(e, t, n) {
		let r = (t) => n.top + t * (n.bottom - n.top) / e.length;
		return e.map((n, i) => {
			let [a, o] = [r(i), r(i + 1)], s = o - id(n.strips), c = s - (Math.min(20, t.spacing / 2) + 6) - (n.climbed ? 40 : 0), l = n.pins.map(({ rank: e }) => e);
			return {
				figure: n,
				scene: (
				// src/picture/scene/scene.ts
				function(e, t, n, r) {
					let i = au(t), a = function(e, t, n) {
						let r = au(t), i = iu * t.width, a = e.hanging.inorder.length - 1, o = V(ol(t, t.width + i), 0, a), s = n.flatMap((e) => [e, e + 1]), c = [], l = Math.floor(V(ol(t, -i), 0, a) / r) * r;
						for (; l <= o;) {
							let n = Math.min(a + 1, (Math.floor(l / r) + 1) * r, ...s.filter((e) => e > l)), { shallowest: o, deepest: u } = e.extremes(l, n - 1), d = Math.max(0, -Y(t, n), Y(t, l - 1) - t.width), f = Math.max(0, 1 - d / (i - Math.min(i / 2, t.spacing)));
							c.push({
								start: l,
								end: n - 1,
								rank: o,
								depth: e.depth(o),
								span: e.span(o),
								deepest: u,
								weight: f
							}), l = n;
						}
						return c;
					}(e, t, r), o = (i > 1 ? function(e, t) {
						let n = e.toSorted((e, t) => t.weight - e.weight), [r, i, a, o] = [
							1e400,
							0,
							0,
							0
						];
						for (let [e, { depth: t, deepest: s, weight: c }] of n.entries()) {
							let l = c - (n[e + 1]?.weight ?? 0);
							r = Math.min(r, t), i = Math.max(i, s), a += l * r, o += l * i;
						}
						return cu(o - a, (e) => e - a, t);
					} : function(e, t) {
						let n = /* @__PURE__ */ new Map();
						for (let { depth: t, weight: r } of e) n.set(t, Math.max(r, n.get(t) ?? 0));
						let r = [...n.keys()].sort((e, t) => e - t), i = 0, a = r.map((e) => {
							let t = n.get(e) ?? 0;
							return (i += t) - t / 2 - .5;
						});
						return cu(i - 1, (e) => {
							let t = si(r, e);
							return r[t] === e ? a[t] : ((a[t - 1] ?? -1) + (a[t] ?? i)) / 2;
						}, t);
					})(a, n), s = function(e, t, n) {
						let { spacing: r } = e, i = String(n).length, a = Math.min(20, r / 2 - 1, Math.max(8, Math.min(.43 * r, .7 * t))), o = Math.min(V(.8 * a, V(a, cc, 11), i > 3 ? 12 : 15), (r - 2 - i) / (i * lc));
						if (a < 6.5 || o < cc || !uc(e)) {
							let e = V(.3 * r, 1.8, 4.5);
							return {
								radius: e,
								halfWidth: e
							};
						}
						let s = i * lc * o;
						return s + 2 <= 2 * a ? {
							radius: a,
							halfWidth: a,
							fontSize: o
						} : {
							radius: Math.min(a, o + 1),
							halfWidth: Math.min(r / 2 - 1, s / 2 + 6),
							fontSize: o
						};
					}(t, o.rowHeight, e.hanging.inorder.length), c = (n) => ({
						rank: n,
						id: e.hanging.inorder[n],
						x: V(Y(t, n), -4 * t.width, 5 * t.width),
						y: o.y(e.depth(n))
					}), l = a.map(({ rank: e }) => c(e)), u = i === 1 && uc(t), d = [], f = (n, r) => {
						if (Math.max(n.x, r.x) < 0 || Math.min(n.x, r.x) > t.width) return;
						let i = e.depth(r.rank) - e.depth(n.rank), [a, o] = i > 0 ? [n, r] : [r, n], c = u ? l.filter(({ rank: e }) => (e - n.rank) * (e - r.rank) < 0) : [];
						d.push({
							upper: a,
							lower: o,
							bend: function(e, t, n, r) {
								let i = n.filter(({ y: e }) => e - r.radius - ao < t.y);
								return i.length === 0 ? 0 : io.find((n) => {
									let a = function(e, t, n) {
										let [r, i] = so(e, t, n);
										return Array.from({ length: 25 }, (n, a) => {
											let [o, s] = [a / oo, 1 - a / oo], c = (n) => s ** 3 * e[n] + 3 * s * s * o * r[n] + 3 * s * o * o * i[n] + o ** 3 * t[n];
											return {
												x: c("x"),
												y: c("y")
											};
										});
									}(e, t, n);
									return i.every((e) => a.every((t, n) => n === 0 || !co(a[n - 1], t, e, r)));
								}) ?? 1;
							}(a, o, c, s),
							skipsNodes: Math.abs(i) > 1
						});
					};
					for (let [t, n] of ou(a).entries()) {
						let { depth: r } = a[t], i = lu(e, a, a[t]), o = i.some((t) => e.depth(t) < r);
						n !== void 0 && !o && f(l[n], l[t]);
						for (let e of i) f(l[t], c(e));
					}
					let p = s.halfWidth;
					return {
						nodes: l.filter(({ x: e }) => e > -p && e < t.width + p),
						edges: d,
						glyph: s,
						ranksPerColumn: i,
						silhouette: i > 1 ? function(e, t, n) {
							let r = (r) => e.flatMap((e) => [e.start - .5, e.end + .5].map((i) => ({
								x: Y(t, i),
								y: n.y(r(e))
							})));
							return [...r(({ depth: e }) => e), ...r(({ deepest: e }) => e).reverse()];
						}(a, t, o) : []
					};
				})(n.pose, t, {
					top: a + 44,
					bottom: c
				}, l),
				camera: t,
				top: a,
				bottom: o,
				stripTop: s,
				hasTitle: e.length > 1
			};
		});
	})(t, l, {
		top: ef,
		bottom: m
	}), g = function(e, t, n) {
		let r = [], i = 1e400;
		for (let { mark: a, meaning: o } of e) {
			let e = el + dc(o, 11);
			i + e > n && (r.push([]), i = t), r[r.length - 1].push(/* @__PURE__ */ W("g", {
				transform: J({
					x: i + 10,
					y: 22 * (r.length - .5)
				}),
				children: [a, /* @__PURE__ */ W(q, {
					...K.caption,
					x: 14,
					children: na(o)
				})]
			}, o)), i += e + tl;
		}
		return r;
	}(function(e, t) {
		let [{ figure: n, scene: r }] = t, i = r.glyph.fontSize !== void 0, a = (e) => t.some(({ figure: t, scene: n }) => n.nodes.some(({ rank: n }) => rs(t, n) === e)), o = new Set(t.flatMap((e) => e.scene.nodes.map((t) => ss(e, t))));
		return [
			[
				a("root"),
				rl(to("root")),
				n.owner ? e.root : e.rootForNow
			],
			[
				i && (o.has("hung") || o.has("next")),
				rl(da("selected")),
				e.lowestStart
			],
			[
				r.edges.some((e) => es(n, e)),
				nl(ua(!0)),
				e.climb
			],
			[
				r.edges.some(({ skipsNodes: e }) => e),
				nl(ua(!1, !0)),
				e.skips
			],
			[
				r.ranksPerColumn > 1,
				/* @__PURE__ */ W("path", {
					...K.silhouette,
					d: "M-8-6h16v12h-16z"
				}),
				e.depths({ size: r.ranksPerColumn })
			],
			[
				i && a("barred"),
				rl(to("barred")),
				e.barred
			],
			[
				i && n.firsts && r.nodes[1],
				/* @__PURE__ */ W(ac, {
					width: 14,
					height: 12
				}),
				e.first
			],
			[
				t.flatMap(rc)[0],
				/* @__PURE__ */ W(nc, {}),
				e.swapped
			],
			[
				o.has("optimal"),
				rl(da("optimal")),
				e.optimal
			],
			[
				t.flatMap(us)[0],
				rl(da("optimal")),
				e.inRace
			],
			[
				t.flatMap(ds)[0],
				/* @__PURE__ */ W(ls, {}),
				e.knockedOut
			],
			[
				o.has("wrong"),
				rl(da("wrong")),
				n.losesAt === void 0 ? e.impossible : e.difference
			]
		].filter(([e]) => e).map(([, e, t]) => ({
			mark: e,
			meaning: t
		}));
	}(e.legend, h), tf, s - tf), _ = m + 22 * (g.length + 1);
	return /* @__PURE__ */ W("svg", {
		...K.picture,
		width: s,
		height: _,
		viewBox: `0 0 ${s} ${_}`,
		children: [
			/* @__PURE__ */ W("title", { children: p }),
			/* @__PURE__ */ W("rect", {
				...K.paper,
				width: s,
				height: _
			}),
			/* @__PURE__ */ W(q, {
				...K.title,
				x: tf,
				y: tf,
				children: p
			}),
			h.map((t) => /* @__PURE__ */ W(ld, {
				...t,
				labels: e.picture
			}, t.top)),
			/* @__PURE__ */ W("g", {
				transform: J({
					x: 0,
					y: m + 11
				}),
				children: g
			})
		]
	});
}
// src/hanging/pose.ts
function rf({ climb: e }, t) {
	let n = si(e, t);
	return e[n] === t ? n : void 0;
}
// src/tree/story.ts
var af = 2, of = (e) => af + e.climb.length + 1;
function sf(e, t) {
	let { best: n, climb: r, optimalRoots: i } = e, a = {
		node: n.inorder[0],
		climbIndex: 0
	};
	if (t === 1) return {
		kind: "start",
		...a
	};
	if (t === 2) {
		let { hung: t, next: n } = cf(e, 0);
		return {
			kind: "firsts",
			...a,
			branches: [t, n].filter((e) => e !== void 0)
		};
	}
	let o = t - af - 1;
	return o < r.length ? {
		...cf(e, o),
		climbIndex: o
	} : {
		kind: "result",
		node: n.inorder[n.root],
		optimalRoots: i,
		climbIndex: r.length - 1
	};
}
function cf(e, t) {
	let { best: n, climb: r, decisions: i } = e, a = r[t], { parent: o, right: s } = ii(n, a);
	return {
		kind: e.decisionKinds[i[t]],
		node: n.inorder[a],
		hung: lf(e, s),
		next: lf(e, o, [o, n.inorder.length - 1])
	};
}
function lf({ best: e, first: t }, n, r) {
	if (n !== -1) return {
		top: e.inorder[n],
		first: t[n],
		span: r ?? ri(e, n)
	};
}
function uf({ best: e, climb: t }, { kind: n, climbIndex: r }) {
	return n === "start" || n === "firsts" ? 1 : t[r + 1] ?? e.inorder.length;
}
// src/tree/figures.ts
var df = (e, t, n, r) => ({
	rank: t,
	tone: n,
	label: r({ id: e.hanging.inorder[t] })
}), ep = (e, t, n) => [e.steps.position({
	step: n,
	count: of(t)
}), e.tree.headings[sf(t, n).kind]];
function tp(e, { kind: t, hung: n, next: r }) {
	return t === "fork" ? "<" : t === "stop" ? `< ${n.top}` : r && (t === "tie" ? e.tie : `> ${r.top}`);
}
// src/words/en/plural.ts
var np = new Intl.PluralRules("en"), X = (e, t) => `${U(e)} ${t}${np.select(e) === "one" ? "" : "s"}`, 
// src/words/en/program.ts
n = {
	program: {
		label: "Your program",
		placeholder: "Paste your C, C++ or Python solution.\nIt runs in this browser, and is never sent anywhere.",
		writtenIn: "Written in",
		encoding: "Reopen the file in this encoding",
		example: "Wrong example",
		open: "Open code",
		test: "Test my program",
		only: "Run on the input shown",
		looksLikeCode: "This looks like a program, so it was not put in the box.",
		takeIt: "Use it as my program",
		oneInput: "That is only one input.",
		testMore: "Test your code on many"
	},
	run: {
		empty: "Paste a program first, or load the example.",
		noInput: "There is no valid input to run it on.",
		otherLanguage: "Only C, C++ and Python run in the browser. The command line takes any language:",
		fromDisk: "A page opened from a file cannot load a compiler: use Reroot's website, or run “npm start” in its folder.",
		unreachable: "The compiler could not be loaded. Check your connection. If it works, this copy of Reroot was published without its compiler.",
		broken: ({ detail: e }) => `The test could not run in this browser (${e}). This says nothing about your program. The command line can test it:`,
		loadingCompiler: "Loading the compiler…",
		loadingPython: "Loading Python…",
		outOfDate: "The program has changed since this test.",
		otherInput: "The input has changed since this test.",
		cancelled: "Cancelled"
	}
}, 
// src/words/en/sheet.ts
r = {
	sheet: {
		placeholder: "Paste cells from a spreadsheet, a judge's input, or a Reroot link",
		title: "Sheet",
		check: "Check how this sheet is read",
		howItIsRead: "How the sheet is read",
		change: "Change",
		count: "Count",
		answerFirst: "Answer the question above first.",
		rowsMoved: "Your edit may have moved the rows, so those that you set aside are back. Check them again.",
		voteTitle: "Title",
		sheetOrInput: "Is this a sheet, or a judge's input?",
		bothWays: "In a sheet, each row is one ballot. In a judge's input, each row starts with a count. This text can be read both ways.",
		isSheet: "A sheet of ballots",
		isInput: "A judge's input",
		readAsInput: "This is read as a judge's input, and not as a sheet.",
		questions: {
			vote: "Which vote do you want to count?",
			scale: "Are these numbers ranks or points?",
			weight: "Does a column say how many times each ballot counts?",
			footer: ({ row: e }) => `${e} and what follows look different. Are they ballots?`,
			repeats: ({ count: e }) => `${X(e, "voter")} voted more than once. Which ballots count?`
		},
		answers: {
			columns: ({ letters: e }) => `Columns ${e}`,
			allAwards: "All together",
			votersInRows: "Each voter has a row",
			votersInColumns: "Each voter has a column",
			ranks: "Ranks: 1 is best",
			points: ({ best: e }) => `Points: ${e} is best`,
			weight: ({ column: e }) => `Yes: ${ra(e)} is the weight`,
			once: "No: each ballot counts once",
			footer: "No: set them aside",
			noFooter: "Yes: count them",
			first: "The first of each voter",
			last: "The last of each voter",
			all: "All of them"
		},
		layouts: {
			choices: "A column for each choice",
			candidates: "A column for each candidate",
			ranking: "A ranking in one cell",
			rows: "A row for each choice"
		},
		roles: {
			notRead: "Not read",
			weight: "Weight",
			voter: "Voter",
			award: "Award",
			first: "1st choice",
			second: "2nd choice",
			third: "3rd choice",
			candidate: "Candidate",
			ranking: "Ranking",
			ballot: "Ballot",
			place: "Place",
			name: "Name"
		},
		options: {
			title: "Rows and separators",
			splitAt: "Between names",
			only: "Award to count",
			headingRow: "Heading row (0 for none)",
			firstRow: "First ballot in row",
			lastRow: "Last ballot in row",
			setAside: "Rows to set aside",
			separator: "Between cells",
			automatic: "Automatic",
			tab: "Tab",
			space: "Space",
			transposed: "Each voter has a column"
		},
		row: ({ row: e }) => `Row ${e}`,
		column: ({ letter: e }) => `Column ${e}`,
		firstGift: ({ name: e, points: t }) => `${na(e)} ${X(t, "point")}`,
		laterGift: ({ name: e, points: t }) => `${na(e)} ${U(t)}`,
		gives: {
			one: ({ row: e, a: t }) => `${e} gives ${t}.`,
			two: ({ row: e, a: t, b: n }) => `${e} gives ${t} and ${n}.`,
			three: ({ row: e, a: t, b: n, c: r }) => `${e} gives ${t}, ${n} and ${r}.`
		},
		values: "Names, and how often each is written",
		places: "Cells, and the place that each gives",
		findValue: "Find a value",
		meaningOf: ({ name: e }) => `What ${ra(e)} counts as`,
		noVote: "No vote",
		noPoints: "No points",
		sameAs: ({ name: e }) => `Same as ${na(e)}`,
		otherSpelling: "Another name…",
		spelling: "Name to show",
		near: ({ name: e, into: t }) => `Is ${ra(e)} the same as ${ra(t)}?`,
		merge: "Merge",
		merged: ({ name: e, into: t }) => `${ra(e)} is counted as ${ra(t)}.`,
		mayBeNoVote: ({ name: e }) => `${ra(e)} is counted as a candidate. Does it mean no vote?`,
		isNoVote: ({ name: e }) => `${ra(e)} is read as no vote.`,
		undo: "Undo",
		spoilt: ({ count: e }) => `${X(e, "spoilt ballot")}`,
		setAside: "Set aside and count the rest",
		toCount: ({ count: e }) => `${X(e, "ballot")} to count.`,
		counted: ({ count: e }) => `${X(e, "ballot")} counted.`,
		weighInAll: ({ count: e }) => `Their weights add up to ${U(e)}.`,
		wereSetAside: ({ count: e }) => `${U(e)} set aside.`,
		wereBlank: ({ count: e }) => `${U(e)} blank.`,
		wereRepeats: ({ count: e }) => `${X(e, "repeat")} left out.`,
		rowsInAll: ({ count: e }) => `${X(e, "row")} in all.`,
		privacy: "A link or a saved page holds only the counted ballots, and never who cast them.",
		unfinished: "This sheet has no result yet. Explore shows what it needs."
	},
	named: {
		column: "Name",
		csvColumn: "name",
		find: "Find a candidate by name",
		findPlaceholder: "name",
		notFound: "No candidate has this name.",
		tip: "Select a name to see the ballots that give its score.",
		remainingWin: "all who remain win",
		noRival: H`There is no other candidate.`,
		top: H`No candidate is higher.`,
		opening: "Ready to count",
		ready: ({ ballots: e, candidates: t }) => H`${X(e, "ballot")} for ${X(t, "candidate")}. A first choice gets 3 points, a second 2, and a third 1.`,
		countsTimes: ({ count: e }) => H`This ballot counts ${U(e)} times.`,
		csvTitle: "vote",
		result: "Result of the vote",
		rules: "A first choice gets 3 points, a second 2, and a third 1. First votes break a tie, and then second votes.",
		ties: "How ties fell"
	}
}, 
// src/words/en/teach.ts
ip = {
	race: {
		remain: ({ remaining: e, total: t }) => H`Roots still in the race: ${U(e)} of ${U(t)}.`,
		knocksOut: ({ out: e, remaining: t, total: n }) => H`This knocks out ${X(e, "root")}. Still in the race: ${U(t)} of ${U(n)}.`,
		startIsOut: ({ node: e, remaining: t, total: n }) => H`As the root, ${e} would have a left child, so that root is out. Still in the race: ${U(t)} of ${U(n)}.`,
		outLater: ({ node: e }) => H`So the root ${e} is knocked out at a later step.`,
		otherChoice: "Show the other choice",
		all: "All roots",
		table: "Roots",
		root: "Root",
		inorder: "Its best inorder",
		best: "The smallest",
		losesTo: {
			start: ({ rank: e }) => `Loses at rank ${U(e)}: another start`,
			fork: ({ rank: e, node: t }) => `Loses at rank ${U(e)}: the fork at ${t}`,
			climb: ({ rank: e, node: t }) => `Loses at rank ${U(e)}: the climb from ${t}`,
			stop: ({ rank: e, node: t }) => `Loses at rank ${U(e)}: the stop at ${t}`
		}
	},
	lesson: {
		position: ({ number: e, count: t }) => `Page ${e} of ${t}`,
		previous: "Previous page",
		next: "Next page",
		toPractice: "Now try it",
		pickRoot: H`Touch a node to hang the tree from it.`,
		dropIt: H`Touch another node, or touch the root to let the tree fall.`,
		canBeLower: H`Touch a node to change it. The red place can hold a lower id.`,
		smallest: H`No hanging gives a smaller inorder.`,
		theIdea: "The idea",
		theBest: "The best",
		ideas: {
			root: "The root is 1",
			leaf: "Start at a leaf",
			child: "Lower child on the left"
		},
		pickStart: H`Touch a node to see the best inorder that starts with it.`,
		cannotStart: ({ node: e }) => H`${e} has three neighbours, so it always has a left child, and cannot come first.`,
		pickLeaf: H`Touch a leaf, and then work upwards.`,
		belowFirst: H`Its children come before it. Touch them.`,
		hangRight: ({ node: e }) => `${e} goes right`,
		stopAt: ({ node: e }) => `Stop at ${e}`,
		climbTo: ({ node: e }) => `Climb to ${e}`,
		climbWins: "Climbing wins",
		noDifference: "No difference",
		yourBallot: "Your ballot, best first:"
	},
	treeLesson: {
		fallen: {
			title: "A fallen tree",
			text: ["This binary tree has lost its root, and which child was on which side. A root and a side for every child make a hanging.", "Its inorder is the left subtree, then the node, then the right subtree. Once the tree hangs, just read it from left to right."]
		},
		hang: {
			title: "Hang it yourself",
			text: ["We want the smallest inorder. Two orders are compared like words in a dictionary: the first place where they differ decides.", "So fix the first id, then the second, and so on. Can you find the smallest one?"]
		},
		ideas: {
			title: "Three tempting ideas",
			text: ["Each of these sounds right, and fails on five nodes or fewer.", "Trying every root would work, but it takes O(n²) time, and n can be a million. We will build the order from its start instead, and find the root last."]
		},
		start: {
			title: "Who can come first?",
			text: ["The first node has no left child. So it has at most two neighbours: a parent and a right child.", "Any such node can come first, whether it is a leaf or not. Take the lowest."]
		},
		first: {
			title: "How low can a branch start?",
			text: [
				"The start, 2, is drawn on top only to look at the tree from it. The branch of v is v and all the nodes behind it. first(v) is the lowest id that its inorder can start with.",
				"It is the lowest first(c) of v's children c, or v itself if that is lower and v has at most two neighbours.",
				"This also tells how to hang a branch: at each node, the side that can start lower comes first."
			]
		},
		fork: {
			title: "A fork",
			text: ["We have written 1. Next comes its right subtree, and after that its parent. With two unused neighbours, one is the right child, and the other is the parent.", "So the neighbour with the lower first(v) goes right, whatever its own id is. We climb to the other, write it, and ask again."]
		},
		stop: {
			title: "Climb or stop?",
			text: ["With one unused neighbour v, there are two choices. If we climb, v is the parent, and the next id is v.", "If we stop, this node is the root, v is its right child, and the next id is first(v). The lower one wins."]
		},
		tie: {
			title: "The tie",
			text: ["When first(v) = v, both choices write v next.", "Always climb. If we climb to v and stop there, we get the same order as if we stop now. So climbing loses nothing, and it can go further."]
		},
		rule: {
			title: "The whole rule",
			text: ["Every choice but the tie writes two different ids, so it is forced. That is why no other root can do better.", "One pass from the leaves finds every first(v). Then each node is written once, on the climb or in a hung branch, after one comparison. So the time is O(n)."]
		},
		code: {
			title: "The code",
			text: ["Three short functions: one finds first(v), one hangs a branch, and one climbs.", "A path of a million nodes makes them recurse a million calls deep. The judges allow that, but your own computer may not. Python is too slow for the largest tests."]
		}
	},
	voteLesson: {
		points: {
			title: "Three, two, one",
			text: ["A ballot names up to three logos, which get 3, 2 and 1 points. A logo's score is the sum.", "Two people have voted. Can your ballot make logo 1 win? Can it make logo 4 win?"]
		},
		ties: {
			title: "Ties",
			text: ["The score comes before all else. Only among logos with the same score do first votes count, and then second votes.", "If those are equal too, so are the third votes, and all these logos win."]
		},
		code: {
			title: "The code",
			text: ["Keep three numbers for each logo, and compare them in order. The winners are all the logos with the best three.", "Start each case with empty totals, and sort the winners as numbers: 2 comes before 10."]
		}
	},
	practice: {
		ownInput: "Practise on my input",
		takeAsInput: "Replace my input with this",
		newExercise: "New exercise:",
		sizes: {
			small: "Small",
			medium: "Medium",
			large: "Large"
		},
		tooManyNodes: ({ most: e }) => `Practice needs a tree of at most ${e} nodes. Take an exercise.`,
		tooManyBallots: ({ most: e }) => `Practice needs 1 to ${e} ballots in all. Take an exercise.`,
		position: ({ number: e, count: t }) => `Question ${e} of ${t}`,
		right: "Right",
		wrong: "Not right",
		next: "Next question",
		halfRight: "Half right",
		youPicked: ({ logos: e, rule: t }) => `You picked: ${e}. ${t}.`,
		toScore: "See my score",
		score: ({ right: e, count: t }) => `Your score: ${e} of ${t}`,
		homework: "A link to this page opens the same exercise, with no answers in it.",
		again: "Start again",
		touchNode: "Touch the node in the picture.",
		whichStart: "Which node comes first in the smallest inorder?",
		whichFirst: ({ top: e }) => `What is first(${e}), the lowest start of the marked branch?`,
		whichSide: ({ node: e }) => `Which neighbour of ${e} becomes its right child?`,
		stopOrClimb: ({ node: e }) => `${e} has one unused neighbour. Do we stop or climb?`,
		leadsTo: "At best, that leads to:",
		start: ({ node: e }) => H`${e} is the lowest id with at most two neighbours.`,
		higher: ({ pick: e, first: t }) => H`An order of the branch can start with ${e}. It loses at once to one that starts with ${t}.`,
		first: ({ formula: e }) => H`${e}: the branch's lowest id with at most two neighbours.`,
		asGood: H`Here, stopping gives the smallest inorder too. But it is not always safe.`,
		whoWins: "Who wins? Choose every winner.",
		whichRule: "What decides it?",
		rules: {
			score: "The score",
			firsts: "First votes",
			seconds: "Second votes",
			tie: "Nothing: a tie"
		}
	}
}, 
// src/words/en/tree.ts
ap = t("en-GB", (e) => `${e} others`), op = {
	picture: {
		best: "Best",
		yours: "Yours",
		whatIf: "What if",
		taken: "Taken",
		notTaken: "Not taken",
		tie: "a tie",
		minimap: "Minimap",
		nodes: ({ nodes: e }) => X(e, "node"),
		ranks: ({ from: e, to: t, nodes: n }) => `ranks ${U(e)} to ${U(t)} of ${X(n, "node")}`,
		oneTree: ({ nodes: e, root: t }) => `A tree of ${X(e, "node")}, with root ${t}`,
		twoTrees: ({ nodes: e, yours: t, best: n }) => `${X(e, "node")}: your order hung from ${t}, best root ${n}`,
		root: ({ id: e }) => `root ${e}`,
		current: ({ id: e }) => `now at ${e}`,
		possibleRoot: ({ id: e }) => `possible root ${e}`,
		firstNode: ({ id: e }) => `first ${e}`,
		difference: ({ id: e }) => `differs: ${e}`
	},
	legend: {
		root: "root",
		rootForNow: "root for now",
		lowestStart: "lowest start of a branch",
		climb: "climb",
		skips: "skips nodes",
		depths: ({ size: e }) => `depths in each group of ${U(e)} nodes`,
		barred: "three neighbours: never first",
		first: "first: the lowest id that its branch can start with",
		swapped: "children swapped from the input",
		inRace: "can still be the best root",
		knockedOut: "knocked out",
		optimal: "equally good root",
		difference: "first difference",
		impossible: "shows that your order is impossible",
		zoomIn: "Zoom in to read the ids"
	},
	tree: {
		pitch: "Hang a tree so that its ids, read from left to right, give the smallest order.",
		watch: "Watch the root being chosen",
		task: "A tree has nodes 1 to n. Each node has at most three neighbours. Choose a root, and put each child on the left or on the right. Make the inorder (left subtree, node, right subtree) lexicographically smallest.",
		format: "The input is n, then one line for each node: how many neighbours it has, and their ids. The output is that inorder.",
		examples: {
			tour: "Every kind of decision",
			sample: "The statement's sample",
			innerStart: "The start is not always a leaf",
			degreeThree: "Degree 3 never comes first",
			fork: "A fork: compare the two branches",
			tie: "A tie: keep climbing",
			stop: "Stop: a low id is deep inside",
			oneChild: "An only child can go on either side",
			severalRoots: "Several best roots",
			million: "A million nodes"
		},
		asListed: "As listed",
		asListedHint: "Show every node's children in the order that the input lists them",
		find: "Find a node by id, or by # and rank",
		findPlaceholder: "id or #rank",
		notFound: ({ nodes: e }) => `Give an id, or # and a rank, from 1 to ${U(e)}.`,
		zoomIn: "Zoom in",
		zoomOut: "Zoom out",
		fit: "Fit",
		severalRoots: "Several roots give your order. The picture shows one of them.",
		goToStep: "Go to that step",
		noSuchNode: ({ asked: e }) => `This input has no node ${e} to select.`,
		tip: "Select a node to see why it is there, to make it the root, or to flip it.",
		rule: {
			start: "u = lowest id of degree ≤ 2",
			firsts: "leaves up: first(v) = min of first(children), and v if degree ≤ 2",
			write: "repeat: write u, and count its unused neighbours v:",
			fork: "two: hang the lower first(v), climb: u = the other",
			climb: "one, first(v) ≥ v: climb: u = v",
			stop: "one, first(v) < v: hang v, stop",
			end: "none: stop",
			result: "u is the root",
			hang: "hang v: write left side, v, right side:",
			hangTwo: "two children c: the lower first(c) goes left",
			hangOne: "one child c: left if first(c) < v, else right"
		},
		headings: {
			start: "Who can come first?",
			firsts: "How low can a branch start?",
			fork: "A fork: two branches remain",
			climb: "One branch remains: climb",
			tie: "A tie: keep climbing",
			stop: "One branch remains: stop",
			end: "No branch remains",
			result: "The best hanging"
		}
	},
	treeSteps: {
		whoCanStart: H`The first node of an inorder has no left child. A node with three neighbours always has a left child, so it cannot come first.`,
		start: ({ node: e }) => H`Of the other nodes, ${e} has the lowest id, so the answer starts with it. From there we climb to the root, one parent at a time.`,
		noBranches: H`A single node has no branches to compare.`,
		firsts: ({ node: e }) => H`Look at the tree from ${e}. The branch of v is v and all the nodes behind it. Its inorder can start with any of its nodes that has at most two neighbours. We call the lowest of them first(v).`,
		oneFirst: ({ formula: e }) => H`Here ${e}.`,
		twoFirsts: ({ one: e, other: t }) => H`Here ${e} and ${t}.`,
		fork: ({ node: e, hung: t, hungFirst: n, next: r, nextFirst: i }) => [H`After ${e} comes its right subtree. The lowest start is ${n} for the branch of ${t}, and ${i} for the branch of ${r}.`, H`${n} is lower, so ${t} becomes the right child, and we climb to ${r}.`],
		climb: ({ node: e, next: t, first: n }) => [H`Only ${t} remains. If it is the right child of ${e}, the next id is ${n} or higher.`, H`If it is the parent of ${e}, the next id is ${t}. That is lower, so we climb.`],
		tie: ({ node: e, next: t }) => [H`Only ${t} remains. It can be the right child of ${e} or its parent, and the next id is ${t} in both cases: a tie.`, H`We climb. From ${t} we can still get the same order as stopping gives, and maybe a better one.`],
		stop: ({ node: e, hung: t, first: n }) => [H`Only ${t} remains. If it is the parent of ${e}, the next id is ${t}. If it is the right child, the next id can be ${n}.`, H`That is lower, so the climb stops, and ${e} is the root.`],
		end: ({ node: e }) => H`${e} has no unused neighbour, so the climb ends, and ${e} is the root.`,
		result: ({ node: e }) => H`The climb ends at ${e}, so that is the root. Read from left to right, this hanging gives the smallest inorder.`,
		noOtherRoot: H`Every other root loses at one of the steps.`,
		otherRoots: ({ roots: e }) => H`Stopping earlier, on a tie, gives the same inorder from another root: ${ap(e)}.`
	},
	node: {
		title: ({ id: e, rank: t }) => `Node ${e} · rank ${U(t)}`,
		hang: "Hang from here",
		flip: "Flip children",
		showIn: {
			best: "Show in the best hanging",
			yours: "Show in your hanging"
		},
		in: {
			best: "In the best hanging:",
			yours: "In your hanging:",
			whatIf: "In this what-if:",
			taken: "With the choice taken:",
			notTaken: "With the other choice:",
			step: "At this step:"
		},
		line: ({ line: e }) => `Line ${e}`,
		parent: ({ parent: e }) => H`Its parent is ${e}.`,
		parentForNow: ({ parent: e }) => H`For now its parent is ${e}.`,
		root: H`It is the root.`,
		rootForNow: H`It is the root for now.`,
		leaf: H`It has no children.`,
		unsettled: ({ children: e }) => H`Under it: ${ap(e)}. The sides are not chosen yet.`,
		children: ({ left: e, right: t }) => H`Its left child is ${e}, and its right child is ${t}.`,
		onlyLeft: ({ child: e }) => H`Its only child ${e} is on the left.`,
		onlyRight: ({ child: e }) => H`Its only child ${e} is on the right.`,
		whyBoth: ({ left: e, leftFirst: t, right: n, rightFirst: r }) => H`The lowest start is ${t} for the branch of ${e}, and ${r} for the branch of ${n}. The branch with the lower start goes left.`,
		whyLeft: ({ node: e, child: t, first: n }) => H`Its only child ${t} goes left, because that branch can start with ${n}, which is lower than ${e}.`,
		whyRight: ({ node: e, child: t, first: n }) => H`Its only child ${t} goes right, because the lowest start of that branch is ${n}, which is higher than ${e}.`,
		climbStart: H`The climb starts here, so it has no left child.`,
		climbedFrom: ({ left: e }) => H`The climb came from ${e}, so that is its left child.`,
		swapped: H`Swapped: the child that the input lists first is on the right.`,
		notSwapped: H`Not swapped: the child that the input lists first is on the left.`,
		cannotBeRoot: ({ node: e }) => H`${e} cannot be the root, because it would have three children.`,
		equalRoot: ({ node: e }) => H`With ${e} as the root, the same inorder is possible.`,
		rankInYours: ({ rank: e }) => H`Your answer has it at rank ${U(e)}.`,
		rankInBest: ({ rank: e }) => H`The best hanging has it at rank ${U(e)}.`
	},
	edit: {
		add: "Add a leaf",
		remove: "Remove",
		move: "Move",
		swap: "Swap ids",
		undo: "Undo",
		id: "id",
		select: "Select a node",
		tip: "Drag a selected node onto another to move its branch.",
		pick: {
			move_branch: ({ node: e }) => `Choose a new parent for ${e}`,
			swap_ids: ({ node: e }) => `Choose a node to swap with ${e}`
		},
		done: {
			undo: () => "The edit is undone.",
			add_leaf: ({ node: e }) => `You added a leaf to ${e}.`,
			remove_leaf: ({ node: e }) => `You removed ${e}. Each higher id went down by 1.`,
			move_branch: ({ node: e, other: t }) => `You joined the branch of ${e} to ${t}.`,
			swap_ids: ({ node: e, other: t }) => `You swapped the ids ${e} and ${t}.`
		}
	},
	whatIf: {
		title: "What if?",
		back: "Back to the best",
		asListed: ({ root: e }) => H`The root is ${e}, and the children are in the order that the input lists them.`,
		bestSides: ({ root: e }) => H`The root is ${e}, with the best sides for that root.`,
		flipped: ({ nodes: e }) => H`Then the sides are flipped at ${ap(e)}.`,
		loses: ({ rank: e, found: t, best: n }) => H`It loses at rank ${U(e)}, where it has ${t} and the best has ${n}.`,
		ties: H`It ties: this gives the same inorder as the best hanging.`
	}
}, 
// src/words/en/vote.ts
sp = (e) => `${e} others`, cp = t("en-GB", sp), [Q, $] = [e(["Logo ", ""]), e(["logo ", ""])], lp = function(e, t, n, r = "") {
	let i = new Intl.ListFormat(e);
	return (e) => {
		if (typeof e.ids[0] != "string") return t(e);
		let a = [...e.ids.map(String), ...e.more > 0 ? [n(U(e.more))] : []];
		return [...i.formatToParts(a).map(({ type: e, value: t }) => e === "element" ? {
			value: t,
			isName: !0
		} : t), r];
	};
}("en-GB", (e) => H`Logos ${cp(e)}`, sp), up = {
	vote: {
		pitch: "Each ballot gives 3, 2 and 1 points to its choices, and the highest score wins.",
		watch: "Watch the count",
		task: "Each voter chooses up to three logos, which get 3, 2 and 1 points. The highest score wins. In a tie, the logo with more first votes wins, and then the one with more second votes. Logos that are still tied all win.",
		format: "The input has several cases and ends with 0. A case is the number of ballots, then one line for each ballot: how many logos it has, and their ids. The output has one line for each case: its winners, by increasing id.",
		sheetExample: {
			headings: "Time,Voter,First choice,Second choice,Third choice",
			names: "Heron,Lighthouse,Oak leaf,Compass,Lighthose"
		},
		examples: {
			close: "A close result",
			sample: "The statement's sample",
			score: "The score counts before first votes",
			firsts: "Tied on score: first votes decide",
			seconds: "Tied again: second votes decide",
			joint: "Tied on every rule: joint winners",
			sheet: "A spreadsheet of names",
			many: "Hundreds of cases"
		},
		noCases: "This input ends before its first case, so the answer is empty.",
		case: "Case",
		previousCase: "Previous case",
		nextCase: "Next case",
		caseNumber: ({ number: e }) => `Case ${e}`,
		caseCount: ({ count: e }) => X(e, "case"),
		caseWon: {
			score: ({ number: e, count: t, winners: n }) => `Case ${e} of ${t}: ${cp(n)} wins on score`,
			firsts: ({ number: e, count: t, winners: n }) => `Case ${e} of ${t}: ${cp(n)} wins on first votes`,
			seconds: ({ number: e, count: t, winners: n }) => `Case ${e} of ${t}: ${cp(n)} wins on second votes`,
			tie: ({ number: e, count: t, winners: n }) => `Case ${e} of ${t}: ${cp(n)} win together`
		},
		goToCase: ({ number: e }) => `Go to case ${e}`,
		noSuchCase: ({ asked: e }) => `This input has no case ${e}, so the nearest one is shown.`,
		find: "Find a logo by id",
		findPlaceholder: "logo",
		notAnId: "Give a logo's id, in digits.",
		notFound: "No logo with this id has a vote here.",
		ballots: "Ballots",
		ballot: ({ number: e }) => `Ballot ${e}`,
		moreBallots: ({ count: e }) => `and ${U(e)} more`,
		tip: "Select a logo to see the ballots that give its score.",
		rule: {
			ballot: "each ballot gives 3, 2, 1 points",
			score: "keep the highest score",
			firsts: "if tied: keep the most first votes",
			seconds: "if tied: keep the most second votes",
			result: "all logos that remain win"
		},
		headings: {
			ballot: ({ number: e, count: t }) => `Ballot ${e} of ${t}`,
			score: "Compare scores",
			firsts: "Tie-break: first votes",
			seconds: "Tie-break: second votes",
			winner: "The winner",
			jointWinners: "Joint winners"
		}
	},
	board: {
		title: "Leaderboard",
		rank: "Rank",
		logo: "Logo",
		points: "points",
		score: "Score",
		firsts: "1st",
		seconds: "2nd",
		thirds: "3rd",
		decides: "decides",
		tied: "tied",
		winner: "Winner",
		jointWinner: "Joint winner",
		stillTied: "Still tied",
		previousRows: "Previous rows",
		nextRows: "Next rows",
		rows: ({ from: e, to: t, count: n }) => `Rows ${U(e)} to ${U(t)} of ${U(n)}`
	},
	voteSteps: {
		gets: ({ logo: e, points: t }) => H`${Q(e)} gets ${X(t, "point")}.`,
		twoChoices: ({ first: e, second: t }) => H`${Q(e)} gets 3 points, and ${$(t)} gets 2.`,
		threeChoices: ({ first: e, second: t, third: n }) => H`${Q(e)} gets 3 points, ${$(t)} gets 2, and ${$(n)} gets 1.`,
		leads: ({ logo: e, score: t }) => H`${Q(e)} leads with ${X(t, "point")}.`,
		shareLead: ({ logos: e, score: t }) => H`${lp(e)} lead together, with ${X(t, "point")} each.`,
		allCounted: H`All ballots are counted.`,
		compare: {
			firsts: ({ logos: e }) => H`${lp(e)} are tied, so we compare their first votes.`,
			seconds: ({ logos: e }) => H`${lp(e)} are still tied, so we compare their second votes.`
		},
		decides: {
			score: ({ logo: e, count: t }) => H`${Q(e)} has the highest score: ${X(t, "point")}. It wins.`,
			firsts: ({ logo: e, count: t }) => H`Of these, ${$(e)} has the most: ${X(t, "first vote")}. It wins.`,
			seconds: ({ logo: e, count: t }) => H`Of these, ${$(e)} has the most: ${X(t, "second vote")}. It wins.`
		},
		tied: {
			score: ({ logos: e, count: t }) => H`${lp(e)} tie, with ${X(t, "point")} each. The next rule compares them.`,
			firsts: ({ logos: e, count: t }) => H`${lp(e)} tie, with ${X(t, "first vote")} each. The next rule compares them.`,
			seconds: ({ logos: e, count: t }) => H`${lp(e)} tie, with ${X(t, "second vote")} each. There are no more rules.`
		},
		wins: {
			score: ({ logo: e }) => H`${Q(e)} wins on score.`,
			firsts: ({ logo: e }) => H`${Q(e)} wins on first votes.`,
			seconds: ({ logo: e }) => H`${Q(e)} wins on second votes.`
		},
		allWin: ({ logos: e, score: t, firsts: n, seconds: r }) => H`${lp(e)} tie on every rule, so they all win. Each has ${X(t, "point")}, ${X(n, "first vote")} and ${X(r, "second vote")}.`,
		noRival: H`No other logo has a vote.`
	},
	logo: {
		title: ({ id: e }) => `Logo ${e}`,
		noVotes: H`It has no votes in this case.`,
		noVotesYet: H`It has no votes yet.`,
		score: ({ sum: e }) => H`Its score is ${e}.`,
		top: H`No logo is above it.`,
		tiedForNow: ({ above: e }) => H`For now it is tied with ${$(e)}, so they have the same rank.`,
		tied: ({ logo: e, above: t }) => H`${Q(e)} is tied with ${$(t)} on every rule, so they have the same rank.`,
		below: {
			score: ({ logo: e, above: t, own: n, theirs: r }) => H`${Q(e)} has a lower score than ${$(t)}: ${n} against ${r}.`,
			firsts: ({ logo: e, above: t, own: n, theirs: r }) => H`${Q(e)} has the same score as ${$(t)}, but fewer first votes: ${n} against ${r}.`,
			seconds: ({ logo: e, above: t, own: n, theirs: r }) => H`${Q(e)} has the same score and first votes as ${$(t)}, but fewer second votes: ${n} against ${r}.`
		}
	}
}, 
// src/words/en/page.ts
dp = {
	noVersion: "It has no format version.",
	noProblem: "It names no known problem.",
	noInput: "It has no input.",
	twoInputs: "It has two inputs.",
	badChecksum: "Its data does not match its checksum.",
	unknownField: ({ name: e }) => `It has an unknown field “${e}”.`,
	repeatedField: ({ name: e }) => `It has the field “${e}” twice.`,
	badField: ({ name: e }) => `Its field “${e}” has a wrong value.`
}, em = {
	linkNewer: ({ version: e }) => `This link is from a newer version of Reroot (format ${e}). Open it in a newer copy.`,
	linkTooLarge: ({ mib: e }) => `This link holds a text that is larger than the limit of ${e} MiB.`,
	saveTooLarge: ({ mib: e }) => `This is larger than the limit of ${e} MiB, so it cannot be saved.`,
	fileTooLarge: ({ name: e, mib: t }) => `${e} is larger than the limit of ${t} MiB.`,
	fileUnreadable: ({ name: e }) => `The browser cannot read ${e}.`,
	programTooLong: ({ length: e }) => `A program may have at most ${U(e)} characters.`,
	crashed: ({ detail: e }) => `The solver stopped (${e}).`,
	tooManySteps: ({ count: e, most: t }) => `An animation holds at most ${t} steps, and this has ${U(e)}.`,
	cancelled: "Cancelled.",
	addressWithoutInput: "This address does not hold its input. An input that is too large for a link, or that has no result yet, stays in the tab that opened it. Open the file here, or ask for a saved page.",
	forgotten: "This input was forgotten, as you asked.",
	inputGone: "This browser no longer has the input. Open or paste it again.",
	notCsv: "This workbook cannot be opened here. In your spreadsheet, choose Save as or Download, then “CSV UTF-8”, and open that file. Or copy the cells, and paste them here.",
	unshareable: "Nothing is shared until this input has a result, since it may hold private ballots.",
	tooManyFiles: "Open one file, or two: an input and its answer.",
	savedPageDamaged: "This saved page was cut short or altered. Ask for it again.",
	savedPageNotAlone: "Open a saved page alone, with no other file."
}, tm = {
	gap: " ",
	header: {
		menu: "Menu",
		problem: "Problem",
		mode: "Mode",
		tree: "Tree",
		vote: "Votes",
		language: "Language",
		theme: "Switch between light and dark"
	},
	modes: {
		explore: "Explore",
		lesson: "Learn",
		practice: "Practice",
		bug: "Find my bug",
		figure: "Present"
	},
	...n,
	...ip,
	common: {
		close: "Close",
		cancel: "Cancel",
		tryAgain: "Try again",
		copied: "Copied"
	},
	busy: {
		opening: "Opening…",
		generating: "Generating the input…",
		solving: "Reading and solving…",
		checking: "Checking…",
		hanging: "Hanging the tree…",
		counting: "Counting…",
		saving: "Saving…",
		animating: "Making the animation…"
	},
	keys: {
		title: "Keyboard shortcuts",
		step: "Previous and next step",
		ends: "First step and result",
		play: "Play or pause",
		nextNode: "Select the previous or next node",
		parent: "Select the parent",
		findNode: "Find a node by id, or by #rank",
		whatIf: "Make the selected node the root, or flip it",
		leaves: "Add a leaf to the selected node, or remove it",
		moves: "Move its branch, or swap its id",
		undo: "Undo an edit",
		zoom: "Zoom in, zoom out and fit",
		nextCase: "Previous and next case",
		nextLogo: "Select the previous or next logo",
		findLogo: "Find a logo",
		clear: "Clear the selection",
		help: "This list"
	},
	link: {
		copy: "Copy link",
		save: "Save as page",
		field: "Link",
		making: "Making the link…",
		copied: "Link copied.",
		notCopied: "The browser did not allow copying. Copy the link from here:",
		nothing: "There is nothing to share, because no input is open.",
		tooLarge: "This is too large for a link. A saved page holds all of it.",
		tooLongForChat: ({ length: e }) => `The link has ${U(e)} characters. That is too long for most chat apps, which will cut it. Send a saved page instead.`,
		isLocal: "This address is on your own computer, so it will not open for others. Send a saved page, or ask them to paste the link into the input box of any copy of Reroot.",
		embed: "Copy embed code",
		embedCopied: "Copied.",
		leftOut: {
			answer: "Your answer is left out, because Reroot could not read it.",
			otherCells: "It holds only the counted ballots of this vote. Other columns, and rows that are not counted, are left out.",
			program: "Your program is left out.",
			work: "It holds only this figure. Your own work is left out."
		},
		downloadPage: "Download a saved page",
		damaged: "This link was cut short or altered.",
		askAgain: "Ask for the whole link, or for a saved page."
	},
	damage: dp,
	faults: em,
	input: {
		statement: "The problem",
		judges: "Submit it at:",
		label: "Input",
		menu: "Open",
		open: "Open a file",
		examples: "Examples",
		placeholder: "Type or paste an input, or a Reroot link",
		copy: "Copy input",
		download: "Download input",
		empty: "Nothing to draw yet. Type an input, open a file or pick an example.",
		outOfDate: "Out of date: this is the last input that could be read",
		place: ({ line: e, column: t }) => `Line ${e}, column ${t}:`,
		goToLine: ({ line: e }) => `Go to line ${e}`,
		type: "Type or paste an input",
		convert: "Convert the edge list",
		convertNote: "If its ids start at 0, each goes up by 1.",
		switchTo: {
			tree: "Switch to the tree problem",
			vote: "Switch to the vote problem"
		}
	},
	yours: {
		label: "Your answer",
		open: "Open output",
		placeholder: "Paste your program's output to find the bug",
		copy: "Copy your answer",
		download: "Download your answer",
		verdict: {
			correct: "Your answer: correct",
			presentation: "Your answer: presentation",
			malformed: "Your answer: malformed",
			noSuchHanging: "Your answer: no such hanging",
			notMinimal: "Your answer: not minimal",
			wrong: "Your answer: wrong"
		}
	},
	longText: {
		size: ({ length: e }) => `${U(e)} characters: too long for the box.`,
		edit: "Edit a part",
		clear: "Clear",
		placeholder: "Paste here to replace it",
		line: "Line",
		column: "Column",
		go: "Go",
		from: ({ line: e }) => `From line ${e}`,
		unsaved: "You have edits. Apply them, or cancel.",
		apply: "Apply"
	},
	generator: {
		open: "Generate",
		shape: "Shape",
		nodes: "Nodes",
		ballots: "Ballots",
		cases: "Cases",
		seed: "Seed",
		make: "Make it",
		shapes: {
			"long-climb": "Long climb",
			"random-attach": "Random attach",
			"leaf-split": "Random leaf split",
			path: "Path",
			"ordered-path": "Ordered path",
			caterpillar: "Caterpillar",
			balanced: "Balanced",
			random: "Random",
			scattered: "Random, many logos",
			"tied-score": "Tied on score",
			"tied-firsts": "Tied on first votes too",
			"tied-all": "Tied on every rule"
		}
	},
	kept: {
		title: "What is kept",
		rule: ({ days: e, gib: t }) => `Inputs, answers and programs stay in this browser, for reload, Back and Forward. Other pages cannot read them. A long one is removed ${e} days after it was last opened, or sooner when newer ones fill ${t} GiB.`,
		addresses: "An address holds a small input too. Only your browser can clear the addresses that you visited.",
		forget: "Forget everything",
		reallyForget: "Forget all inputs, answers and programs, in every tab? This cannot be undone.",
		fileLost: "The page was reloaded before your file had been read. Open it again.",
		closeNotice: "Close this notice",
		storeFull: "This browser's storage is full, so a reload may lose a long text. Download it if you need it.",
		storeRefused: "This browser does not let the page use its storage, so a reload may lose a long text. Download it if you need it.",
		historyFull: "This tab's history is full, so Back and reload may lose your work. Download it, or continue in a new tab.",
		answerGone: "This browser no longer has your answer. Open or paste it again."
	},
	steps: {
		first: "First step",
		previous: "Previous step",
		play: "Play",
		pause: "Pause",
		next: "Next step",
		last: "Last step",
		slider: "Step",
		speed: "Speed",
		count: ({ count: e }) => X(e, "step"),
		position: ({ step: e, count: t }) => `Step ${U(e)} of ${U(t)}`,
		noSuchStep: ({ asked: e }) => `This input has no step ${e}, so the nearest one is shown.`
	},
	cards: {
		answer: "Answer",
		copyAnswer: "Copy the answer",
		downloadAnswer: "Download the answer",
		clearSelection: "Clear the selection",
		rule: "The rule"
	},
	exports: {
		menu: "Export",
		svg: "Picture as SVG",
		png: "Picture as PNG",
		animation: "Animation as GIF",
		csv: "Standings as CSV",
		print: "Print the result",
		copyCase: "Copy this case as an input",
		downloadCase: "Download this case as an input",
		csvColumns: {
			rank: "rank",
			id: "logo",
			score: "score",
			firsts: "firsts",
			seconds: "seconds",
			thirds: "thirds",
			provisional: "provisional_at"
		}
	},
	...op,
	...up,
	...r
}, 
// src/draw.tsx
nm = new Map(Array.from(":root {\n  color-scheme: light dark;\n  --sans: system-ui, sans-serif;\n  --mono: ui-monospace, \"SF Mono\", Menlo, Consolas, \"DejaVu Sans Mono\", monospace;\n\n  /* The one scale of type, and the one of space. */\n  --small: 12px;\n  --text: 14px;\n  --large: 16px;\n  --title: 20px;\n  --hair: 2px;\n  --tight: 4px;\n  --near: 8px;\n  --apart: 12px;\n  --wide: 16px;\n  --far: 24px;\n\n  --paper: light-dark(#ffffff, #14161d);\n  --panel: light-dark(#f7f7fa, #1a1d26);\n  --raised: light-dark(#ffffff, #242834);\n  --line: light-dark(#e3e4ec, #2e3240);\n  --border: light-dark(#c9cbd9, #454a5e);\n  --edge: light-dark(#8a8fa8, #757c99);\n  --ink: light-dark(#1b1d2b, #e9ebf5);\n  --muted: light-dark(#5c6078, #a3a8c0);\n\n  /* Each tone is a strong colour for lines and text, and a soft one to stand behind them. */\n  --accent: light-dark(#4f46e5, #9d9bff);\n  --accent-soft: light-dark(#ebeafe, #2a2b52);\n  --accent-mid: light-dark(#a09bf5, #6563c4);\n  --accent-faint: light-dark(#d6d4fb, #41427c);\n  --on-accent: light-dark(#ffffff, #14161d);\n  --hung: light-dark(#0a7357, #56d9b0);\n  --hung-soft: light-dark(#e0f6ee, #14332d);\n  --next: light-dark(#9a5200, #f5b95f);\n  --next-soft: light-dark(#fff1dc, #2e261b);\n  --wrong: light-dark(#be1e3e, #ff8fa3);\n  --wrong-soft: light-dark(#ffebee, #3d1d27);\n\n  --shadow: 0 8px 30px light-dark(#1b1d2b26, #00000099);\n}\n\n:root[data-theme=\"light\"] {\n  color-scheme: light;\n}\n\n:root[data-theme=\"dark\"] {\n  color-scheme: dark;\n}\n\n/* The system's own font may lack the script, and the fallback for a Chinese character may be a Japanese font. */\n:root:lang(zh) {\n  --sans: system-ui, \"PingFang SC\", \"Microsoft YaHei\", \"Noto Sans CJK SC\", sans-serif;\n}\n\n:root:lang(ko) {\n  --sans: system-ui, \"Apple SD Gothic Neo\", \"Malgun Gothic\", \"Noto Sans CJK KR\", sans-serif;\n  word-break: keep-all;\n}\n".matchAll(/(--[\w-]+): light-dark\((#\w+)/g), ([, e, t]) => [e, t]));
function rm(e, t) {
	let n = function(e) {
		try {
			return new ui(new TextEncoder().encode(e));
		} catch (t) {
			throw ea(e), t;
		}
	}(e), r = function(e) {
		let { climb: t, best: n } = e, r = new Int32Array(n.depth.length);
		for (let e = 0, i = 0; e < t.length; e++) {
			let a = e - n.depth[t[e]], o = e + 1 < t.length ? t[e + 1] : r.length;
			for (; i < o; i++) r[i] = n.depth[i] + a;
		}
		return {
			...e,
			best: ni(n),
			depthsFromStart: ur(r)
		};
	}(n.solve());
	n.free();
	let i = of(r), a = t ?? i;
	if (!Number.isInteger(a) || a < 1 || a > i) throw Error(`step must be a whole number from 1 to ${i}`);
	return function(e, t) {
		let n = {}, r = (e, r) => (n[r] ??= t(r), n[r]);
		return e.replace(/<[^>]*>/g, (e) => e.replace(/ class="[^"]*"/, "").replace(/var\((--[\w-]+)\)/g, r));
	}(function(e, t, n) {
		var r = dn();
		try {
			var i = er(function() {
				var t, i = x(C, null);
				return i[et] = [e], r.rootHook && r.rootHook(e, ((t = {})[et] = i, t.nodeType = 1, t)), z(e, rn, !1, void 0, i, !1, n, r);
			});
			return on(i) ? i.join(R) : i;
		} catch (e) {
			throw e.then ? Error("Use \"renderToStringAsync\" for suspenseful rendering.") : e;
		} finally {
			r.commitHook && er(function() {
				return r.commitHook(e, an);
			}), an.length = 0;
		}
	}(/* @__PURE__ */ W(nf, {
		t: tm,
		figures: [function(e, t, n) {
			let { best: r, climb: i } = t, a = function(e, t) {
				let { best: n, climb: r, depthsFromStart: i } = e, a = n.inorder.length - 1, o = r[t], s = r[t + 1] ?? a + 1, c = n.depths.depth[o], l = (e) => e < s ? n.depths.depth[e] - c : i.depth[e] - t, u = (t) => t >= s && rf(e, t) !== void 0;
				return {
					hanging: n,
					root: o,
					depth: l,
					parent(e) {
						return e === o ? -1 : ii(n, e)[u(e) ? "left" : "parent"];
					},
					span(e) {
						return e === o ? [0, a] : u(e) ? [e, a] : ri(n, e);
					},
					extremes(e, r) {
						let a = dr(n.depths, e, Math.min(r, s - 1)), o = dr(i, Math.max(e, s), r);
						return {
							shallowest: r < s || e < s && l(a.shallowest) <= l(o.shallowest) ? a.shallowest : o.shallowest,
							deepest: Math.max(a.deepest - c, o.deepest - t)
						};
					}
				};
			}(t, n.climbIndex), o = (e, t) => {
				if (!e) return [];
				let n = r.inorder.indexOf(e.first, e.span[0]);
				return [{
					tone: t,
					span: e.span,
					label: ta(e.top, e.first),
					firstRank: n
				}];
			}, s = (o) => ({
				pose: a,
				strips: [{
					order: r.inorder,
					written: uf(t, n)
				}],
				pins: [df(a, a.root, "root", n.kind === "result" ? e.root : e.current), ...(o.regions ?? []).map(({ firstRank: t, tone: n }) => df(a, t, n, e.firstNode))],
				focus: a.root,
				climbed: i.subarray(0, n.climbIndex + 1),
				...o
			});
			switch (n.kind) {
				case "start": return s({ barsDegreeThree: !0 });
				case "firsts": return s({ firsts: t.first });
				case "result": return s({
					owner: "best",
					optimalRoots: t.optimalRoots
				});
				default: return s({
					regions: [...o(n.hung, "hung"), ...o(n.next, "next")],
					relation: tp(e, n)
				});
			}
		}(tm.picture, r, sf(r, a))],
		caption: ep(tm, r, a)
	})), (e) => nm.get(e)).replace("<svg", "<svg xmlns=\"http://www.w3.org/2000/svg\" font-family=\"system-ui, sans-serif\"");
}
export { rm as draw_tree };
