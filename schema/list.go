package schema

import "io"

// ListStart is how a strict list of claims starts.
const ListStart = "cramcert-claims:"

// Listed is a claim of a strict list, with its line.
type Listed struct {
	Claim
	Line int
}

// ReadList reads a strict list, whose claims are written as in certificates. Its errors are those of Read.
func ReadList(r io.Reader) (_ []Listed, err error) {
	const longest = 1 << 28 // bytes
	defer catch(&err)
	var claims []Listed
	file, count := &source{Reader: r}, -1
	file.eachSection(longest, func(section []byte, line int) {
		for _, document := range parse(section, line) {
			if count >= 0 {
				claims = append(claims, list(document, func(n node) Listed { return Listed{n.claim(), n.Line} })...)
				continue
			}
			document.allow("cramcert-claims", "count")
			if version := document.required("cramcert-claims"); version.number() != Version {
				fail(ClassVersion, version.Line, "the list has format %s, and this program reads format %d", version.Value, Version)
			}
			count = document.required("count").number()
		}
	})
	if file.err != nil {
		return nil, file.err
	}
	if len(claims) != count || count == 0 {
		fail(ClassMalformed, 1, "the list has %d claims, and must have as many as its count, and at least one; is it cut short?", len(claims))
	}
	return claims, nil
}
